#include "view/scene.h"

#include <stdio.h>
#include <stdlib.h>

#include "view/layers.h"

enum { MISS_TICKS = 50 };

Scene scene_of(const World *world, int viewer) {
    return (Scene){viewer, camera_on_hero(world, viewer), .effects = effects_of(world, viewer),
                   .subjects = subjects_of(world->rules), .loadout = world_build(world, viewer)};
}

static void note_upgrades(Scene *scene, const World *world) {
    enum { TAKEN_TICKS = 3 * TICKS_PER_SECOND };
    const Loadout loadout = world_build(world, scene->viewer);
    scene->taken_ticks -= scene->taken_ticks > 0;
    for (int i = 0; i < world->rules->upgrade_count; i++) {
        if (loadout.times[i] > scene->loadout.times[i]) {
            scene->taken = i;
            scene->taken_ticks = TAKEN_TICKS;
        }
    }
    scene->loadout = loadout;
}

void scene_advance(Scene *scene, const World *world) {
    camera_follow(&scene->camera, world, scene->viewer);
    effects_advance(&scene->effects, world, scene->viewer);
    note_upgrades(scene, world);
    speech_advance(&scene->speech, &scene->effects.boss_intro, world->rules);
    subjects_advance(&scene->subjects, world, is_hint_free(world) && scene->speech.ticks == 0);
    const GuardMiss miss = guard_timing_advance(&scene->guard_timing, world, scene->viewer);
    scene->miss = miss != MISS_NONE ? miss : scene->miss;
    scene->miss_ticks = miss != MISS_NONE ? MISS_TICKS : int_max(scene->miss_ticks - 1, 0);
}

int scene_delay(const Scene *scene, const Look *look) {
    const int intro =
        theme_for(look, NULL)->boss_intro ? boss_intro_delay(&scene->effects.boss_intro) : 0;
    return look->detail == DETAIL_FULL ? int_max(scene->effects.pause_ticks, intro) : 0;
}

// Hits come by the hundred, so their pauses have a budget. The rest is rare, and waited in full.
void scene_linger(const Scene *scene, const Look *look, Ticker *ticker) {
    const int delay = scene_delay(scene, look);
    if (delay > scene->effects.pause_ticks)
        ticker->due += delay * ticker->period;
    else
        ticker_delay(ticker, delay);
}

static uint32_t first_given(Rgb stage, Rgb game, uint32_t usual) {
    return stage != NO_RGB ? (uint32_t)stage : game != NO_RGB ? (uint32_t)game : usual;
}

// A colour is darkened if need be, so that warnings and fighters stand out from any that rules
// name.
static uint32_t at_most(uint32_t rgb, float luminance) {
    return tint_rgb(tint_between(tint_dull(rgb), 0, luminance));
}

static Scenery scenery_of(const World *world, const Look *look, bool scrolls) {
    static const StageRules open_ground = {
        .floor_tint = NO_RGB, .wall_tint = NO_RGB, .drop_tint = NO_RGB};
    const StageRules *stage = world->ground.stage ? world->ground.stage : &open_ground;
    const GameRules *game = &world->rules->game;
    return (Scenery){
        .ground = &world->ground,
        .texture = stage->texture[0] ? stage->texture : ".,.'`",
        .floor = at_most(first_given(stage->floor_tint, game->floor_tint, 0x1B1E2E), 0.014F),
        .wall = at_most(first_given(stage->wall_tint, game->wall_tint, 0x454360), 0.07F),
        .drop = rgb_as_ground(first_given(stage->drop_tint, NO_RGB, 0x081830)),
        .light = 0xE8A850,
        .scrolls = scrolls,
        .bare = look->detail == DETAIL_SPARSE};
}

// It has no canvas yet.
static Frame frame_of(const Scene *scene, const World *world, const Look *look,
                      const Canvas *canvas) {
    const Spot size = {canvas->columns, canvas->rows};
    const Raster raster = camera_raster(&scene->camera, world, look, size);
    return (Frame){.world = world,
                   .effects = &scene->effects,
                   .subject_hint = subjects_hint(&scene->subjects, world->rules),
                   .speech = &scene->speech,
                   .look = look,
                   .theme = theme_for(look, world),
                   .raster = raster,
                   .scenery =
                       scenery_of(world, look, camera_scrolls(&scene->camera, world, look, size)),
                   .in_sight = raster_box(&raster),
                   .field = raster.clip,
                   .viewer = scene->viewer,
                   .hero = world->seats.heroes[scene->viewer]};
}

Vec scene_hero_place(const Scene *scene, const World *world, const Look *look,
                     const Canvas *canvas) {
    if (canvas_is_too_small(canvas))
        return vec(0, 0);
    const Frame frame = frame_of(scene, world, look, canvas);
    return raster_cells(&frame.raster, hero_position(&frame));
}

static void draw_too_small(Canvas *canvas) {
    char needed[32];
    snprintf(needed, sizeof needed, "needs %dx%d", CANVAS_MIN_COLUMNS, CANVAS_MIN_ROWS);
    const int row = int_max(canvas->rows / 2 - 1, 0);
    canvas_text_centred(canvas, row, canvas->columns < 18 ? "too small" : "Terminal too small",
                        ink(COLOUR_PLAIN, STYLE_BOLD));
    canvas_text_centred(canvas, row + 1, needed, ink(COLOUR_PLAIN, 0));
}

// Starts on the next part of the frame. Each may visit a cell only so many times. One that the
// rules overfill then stops short, and the rest are still drawn.
static const Frame *on(Frame *frame, Layer layer) {
    enum { VISITS = 24 };
    *frame->raster.work = VISITS * frame->raster.canvas->columns * frame->raster.canvas->rows;
    frame->raster.layer = layer;
    return frame;
}

// A boss's card lies on the floor, so that it hides no warning or fighter of a fight that goes on.
static bool shows_card(const Frame *frame) {
    const Look *look = frame->look;
    return frame->theme->boss_intro && !look->backdrop && look->detail <= DETAIL_LOW &&
           frame->effects->boss_intro.act == ACT_CARD;
}

// Only from one row up to another, since walls and props would make a card hard to read.
static void draw_scenery(Frame frame, const EntityList *actors, int first_row, int end_row) {
    Area *clip = &frame.raster.clip;
    clip->least.row = int_max(clip->least.row, first_row);
    clip->most.row = int_min(clip->most.row, end_row);
    if (clip->least.row >= clip->most.row)
        return;
    frame.theme->walls(&on(&frame, LAYER_SOLID)->raster, &frame.scenery);
    draw_obstacles(on(&frame, LAYER_SOLID));
    draw_props(on(&frame, LAYER_SOLID), actors);
}

static void draw_ground(Frame *frame, const EntityList *actors, const ThreatList *threats) {
    frame->theme->floor(&on(frame, LAYER_FLOOR)->raster, &frame->scenery);
    Rows card = {0};
    if (shows_card(frame))
        card = draw_card(frame);
    else if (frame->look->detail == DETAIL_FULL)
        draw_effects(on(frame, LAYER_FLOOR));
    const bool is_past = frame->look->backdrop && frame->world->verdict.outcome != OUTCOME_RUNNING;
    const Entity warned = is_past ? NO_ENTITY : draw_warnings(on(frame, LAYER_WARNING), threats),
                 next = frame->cue.answer != ANSWER_NONE ? cue_attacker(frame) : warned;
    frame->flagged = frame->look->backdrop || entity_is(next, frame->hero) ? NO_ENTITY : next;
    draw_scenery(*frame, actors, 0, card.first);
    draw_scenery(*frame, actors, card.end, frame->raster.canvas->rows);
    if (!is_past)
        draw_arrivals(on(frame, LAYER_SOLID), threats);
    draw_offers(on(frame, LAYER_SOLID));
}

// Those that come first have the first choice of a place.
static void draw_words(Frame *frame, const EntityList *actors, const ThreatList *threats) {
    on(frame, LAYER_WORDS);
    if (!frame->look->backdrop) {
        draw_attacker_flag(frame);
        Frame whole = *frame;
        whole.raster.clip = frame->field;
        draw_status(&whole);
        draw_hint(&whole);
        mark_buried_warnings(frame, threats);
        draw_cue(frame);
        frame->offer_rows = draw_offer_words(frame);
        if (shows_card(frame))
            draw_card_title(frame);
        else if (frame->speech->is_on_card)
            draw_bare_card(frame);
        else
            draw_notices(frame);
    }
    draw_hero_badges(frame);
    draw_enemy_badges(frame, actors);
    // What the last blow came to must not be taken for the cue to the next.
    if (!frame->look->backdrop && frame->cue.answer == ANSWER_NONE)
        draw_word(frame);
    if (frame->look->count_in > 0)
        draw_count_in(frame);
}

// From the floor up.
static void draw_layers(Frame *frame) {
    const bool has_words = !frame->look->backdrop;
    EntityList actors = actors_in_sight(frame);
    ThreatList threats = threats_in_sight(frame);
    draw_ground(frame, &actors, &threats);
    draw_actors(on(frame, LAYER_FIGHTER), &actors);
    draw_heroes(on(frame, LAYER_FIGHTER));
    if (frame->look->colliders)
        draw_colliders(on(frame, LAYER_FIGHTER));
    if (frame->scenery.scrolls && has_words)
        draw_edge_marks(frame);
    draw_letters(on(frame, LAYER_WORDS), &actors);
    if (frame->world->rules->game.map && has_words)
        draw_map(frame);
    draw_words(frame, &actors, &threats);
    draw_hero_letters(frame);
    threat_list_fini(&threats);
    entity_list_fini(&actors);
}

// A view that scrolls has no wall for the party's bars and the hint to lie on, and a crowd would
// leave them no room. So it ends short of them, unless that would hide the hero.
static void make_room_for_words(Frame *frame) {
    enum { MARGIN = 3 };
    if (!frame->scenery.scrolls || frame->look->backdrop)
        return;
    Area *clip = &frame->raster.clip;
    const int hint_top = clip->most.row - hint_rows(frame);
    clip->least.row += frame->world->seats.count > 1;
    if (raster_spot(&frame->raster, hero_position(frame)).row + MARGIN < hint_top)
        clip->most.row = hint_top;
    frame->in_sight = raster_box(&frame->raster);
    for (int row = frame->field.least.row; row < frame->field.most.row; row++)
        if (row < clip->least.row || row >= clip->most.row)
            canvas_fill(frame->raster.canvas, 0, row, clip->most.column, ' ',
                        on_panel(COLOUR_PLAIN, 0));
}

// Gives the rows of the offers.
static Rows draw_frame(const Scene *scene, const World *world, const Look *look, Canvas *canvas) {
    canvas_begin(canvas, look);
    if (canvas_is_too_small(canvas)) {
        draw_too_small(canvas);
        return (Rows){0};
    }
    int work = 0;
    Frame frame = frame_of(scene, world, look, canvas);
    frame.raster.canvas = canvas;
    frame.raster.work = &work;
    frame.raster.layers = calloc((size_t)canvas->columns, (size_t)canvas->rows);
    if (!look->watching && cue_is_current(&scene->cue, world))
        frame.cue = scene->cue;
    if (!look->watching && scene->miss_ticks > 0)
        frame.miss = scene->miss;
    if (scene->taken_ticks > 0)
        frame.taken = &world->rules->upgrades[scene->taken];
    make_room_for_words(&frame);
    draw_bottom_line(&frame);
    draw_layers(&frame);
    free(frame.raster.layers);
    return frame.offer_rows;
}

void scene_draw(const Scene *scene, const World *world, int64_t tick, const Look *look,
                Canvas *canvas) {
    draw_frame(scene, world, look, canvas);
    if (look->show_tick)
        draw_tick(canvas, verdict_outcome_for(&world->verdict, scene->viewer), tick);
}

// Their words go where there is room, which only drawing the frame can tell.
Rows scene_offer_rows(const Scene *scene, const World *world, const Look *look,
                      const Canvas *canvas) {
    Canvas scratch = {0};
    Rows rows = {0};
    if (pickups_count(&world->pickups) > 0 &&
        canvas_resize(&scratch, canvas->columns, canvas->rows))
        rows = draw_frame(scene, world, look, &scratch);
    canvas_fini(&scratch);
    return rows;
}
