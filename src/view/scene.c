#include "view/scene.h"

#include <stdio.h>

#include "game/queries/forecast.h"
#include "view/layers.h"

Scene scene_of(const World *world, int viewer) {
    return (Scene){viewer, camera_on_hero(world, viewer), effects_of(world, viewer)};
}

void scene_advance(Scene *scene, const World *world) {
    camera_follow(&scene->camera, world, scene->viewer);
    effects_advance(&scene->effects, world, scene->viewer);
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
        .floor = at_most(first_given(stage->floor_tint, game->floor_tint, 0x1B1E2E), 0.018F),
        .wall = at_most(first_given(stage->wall_tint, game->wall_tint, 0x454360), 0.1F),
        .drop = at_most(first_given(stage->drop_tint, NO_RGB, 0x081830), 0.02F),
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
                   .look = look,
                   .theme = theme_for(look, &world->ground),
                   .raster = raster,
                   .scenery =
                       scenery_of(world, look, camera_scrolls(&scene->camera, world, look, size)),
                   .in_sight = raster_box(&raster),
                   .viewer = scene->viewer,
                   .hero = world->seats.heroes[scene->viewer]};
}

static bool is_too_small(const Canvas *canvas) {
    return canvas->columns < CANVAS_MIN_COLUMNS || canvas->rows < CANVAS_MIN_ROWS;
}

Vec scene_hero_place(const Scene *scene, const World *world, const Look *look,
                     const Canvas *canvas) {
    if (is_too_small(canvas))
        return vec(0, 0);
    const Frame frame = frame_of(scene, world, look, canvas);
    return raster_cells(&frame.raster, hero_position(&frame));
}

Rows scene_offer_rows(const Scene *scene, const World *world, const Look *look,
                      const Canvas *canvas) {
    if (is_too_small(canvas))
        return (Rows){0};
    const Frame frame = frame_of(scene, world, look, canvas);
    return offer_rows(&frame);
}

static void draw_too_small(Canvas *canvas) {
    char needed[32];
    snprintf(needed, sizeof needed, "needs %dx%d", CANVAS_MIN_COLUMNS, CANVAS_MIN_ROWS);
    const int row = int_max(canvas->rows / 2 - 1, 0);
    canvas_text_centred(canvas, row, canvas->columns < 18 ? "too small" : "Terminal too small",
                        ink(COLOUR_PLAIN, STYLE_BOLD));
    canvas_text_centred(canvas, row + 1, needed, ink(COLOUR_PLAIN, 0));
}

// A layer may visit each cell so many times. One that the rules overfill then stops short, and the
// layers above it are still drawn.
static const Frame *afresh(const Frame *frame) {
    enum { VISITS = 24 };
    *frame->raster.work = VISITS * frame->raster.canvas->columns * frame->raster.canvas->rows;
    return frame;
}

// A boss's card lies on the floor, and must not hide a warning.
static bool shows_card(const Frame *frame) {
    const Look *look = frame->look;
    return frame->theme->boss_intro && !look->backdrop && look->detail <= DETAIL_LOW &&
           frame->effects->boss_intro.act == ACT_CARD;
}

static void draw_ground(const Frame *frame) {
    const bool full = frame->look->detail == DETAIL_FULL, glow = frame->theme->glow;
    frame->theme->floor(&frame->raster, &frame->scenery);
    if (full && glow)
        draw_stains(afresh(frame));
    // Light can lie on a warning without hiding it, but characters cannot.
    if (full && !glow)
        draw_trails(afresh(frame));
    const bool is_past = frame->look->backdrop && frame->world->verdict.outcome != OUTCOME_RUNNING;
    if (!shows_card(frame) && !is_past)
        draw_warnings(afresh(frame));
    if (full && glow)
        draw_trails(afresh(frame));
    frame->theme->walls(&frame->raster, &frame->scenery);
    draw_obstacles(afresh(frame));
}

// From the floor up. What matters more to the player comes later.
static void draw_layers(const Frame *frame) {
    const bool has_words = !frame->look->backdrop;
    EntityList actors = actors_in_sight(frame);
    draw_ground(frame);

    if (frame->look->detail == DETAIL_FULL)
        draw_sparks(frame);
    draw_props(afresh(frame), &actors);
    if (has_words)
        draw_notices(afresh(frame));
    if (shows_card(frame))
        draw_warnings(afresh(frame));
    draw_offers(afresh(frame));

    draw_actors(afresh(frame), &actors);
    draw_heroes(afresh(frame));
    if (shows_card(frame))
        draw_card_title(frame);
    if (has_words) {
        draw_offer_words(frame);
        draw_word(frame);
        draw_cue(frame);
        draw_hint(frame);
    }
    if (frame->look->count_in > 0)
        draw_count_in(frame);
    if (frame->look->colliders)
        draw_colliders(afresh(frame));
    if (has_words)
        draw_status(frame);
    if (frame->scenery.scrolls && has_words)
        draw_edge_marks(frame);
    draw_enemy_badges(frame, &actors);
    if (has_words)
        draw_countdowns(frame);
    draw_letters(frame, &actors);
    if (frame->world->rules->game.map && has_words)
        draw_map(frame);
    draw_hero_letters(frame);
    entity_list_fini(&actors);
}

void scene_draw(const Scene *scene, const World *world, int64_t tick, const Look *look,
                Canvas *canvas) {
    canvas_begin(canvas, look);
    if (is_too_small(canvas)) {
        draw_too_small(canvas);
    } else {
        int work = 0;
        Frame frame = frame_of(scene, world, look, canvas);
        frame.raster.canvas = canvas;
        frame.raster.work = &work;
        frame.parry_is_due =
            !look->watching && forecast_parry_is_due(world, frame.hero, look->round_trip);
        draw_layers(&frame);
        draw_bottom_line(&frame);
    }
    if (look->show_tick)
        draw_tick(canvas, verdict_outcome_for(&world->verdict, scene->viewer), tick);
}
