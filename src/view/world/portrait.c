#include "view/world/portrait.h"

#include <stdlib.h>

#include "base/text.h"
#include "game/entities/spawn.h"
#include "game/systems.h"
#include "view/layers.h"
#include "view/world/camera.h"

// A figure stands at the origin, and is measured on a canvas of this size.
enum { SCRATCH_COLUMNS = 96, SCRATCH_ROWS = 40 };
// The columns between two pictures, and the least floor on each side of a figure.
enum { GAP = 1, MARGIN = 1 };

// Where portraits are drawn.
typedef struct {
    World world;
    Effects effects;
    Look look;
    float unit;
} Studio;

// Late in the wind-up, and with the warnings that its first frame announced.
static void wind_up(World *world, Entity fighter, int windup) {
    Animator *animator = animators_edit(&world->animators, fighter);
    animator_play(animator, windup);
    animator_update(animator);
    births_from_windup(&world->births, &world->animators, &world->views, &world->teams,
                       &world->kinds, world->rules);
    animator->frame = (int16_t)(world->rules->animations[windup].frames * 7 / 8);
    for (size_t i = 0; i < world->births.count; i++)
        spawn_birth(world, &world->births.items[i]);
}

// The layers ask who the hero is, so there is one, far out of sight.
static bool stage(World *world, const Portrait *portrait) {
    const float far = 1e4F;
    world_clear(world);
    world->ground = (Ground){.box = {{-far, -far}, {far, far}}, .walled = true};
    world->difficulty = world->rules->difficulty;
    world->seats.count = 1;
    world->seats.heroes[0] = spawn_hero(world, 0, vec(0, far / 2), 0);
    const ActorRules *actor = &world->rules->actors[portrait->actor];
    const Birth offer = {.kind = BIRTH_PICKUP,
                         .pickup = {.prize = portrait->upgrade, .radius = PICKUP_RADIUS}};
    const Birth enemy = {.kind = BIRTH_ACTOR, .team = 1, .spawn = {.actor = actor}};
    const Entity entity = spawn_birth(world, portrait->actor == NONE ? &offer : &enemy);
    if (world_ran_out_of_memory(world))
        return false;
    if (portrait->windup != NONE)
        wind_up(world, entity, portrait->windup);
    else if (portrait->actor != NONE)
        animator_play(animators_edit(&world->animators, entity), actor->animator.idle);
    view_from_animation(&world->views, &world->animators);
    return !world_ran_out_of_memory(world);
}

// With the origin in the middle of the cell `centre`. The caller frees its raster's layers.
static Frame frame_of(const Studio *studio, Canvas *canvas, Area clip, Spot centre) {
    const float unit = studio->unit;
    const Raster raster = {.canvas = canvas,
                           .clip = clip,
                           .origin = vec(-unit * ((float)centre.column + 0.5F),
                                         -unit * CELL_ASPECT * ((float)centre.row + 0.5F)),
                           .unit = unit,
                           .glyphs = studio->look.glyphs,
                           .layers = calloc((size_t)canvas->columns, (size_t)canvas->rows)};
    return (Frame){.world = &studio->world,
                   .effects = &studio->effects,
                   .look = &studio->look,
                   .theme = theme_for(&studio->look, &studio->world),
                   .raster = raster,
                   .in_sight = raster_box(&raster),
                   .field = clip,
                   .hero = studio->world.seats.heroes[0],
                   .flagged = NO_ENTITY};
}

static void draw_figure(Frame *frame) {
    EntityList actors = actors_in_sight(frame);
    frame->raster.layer = LAYER_SOLID;
    draw_offers(frame);
    frame->raster.layer = LAYER_FIGHTER;
    draw_actors(frame, &actors);
    frame->raster.layer = LAYER_WORDS;
    draw_letters(frame, &actors);
    draw_enemy_badges(frame, &actors);
    entity_list_fini(&actors);
}

static Area area_with(Area area, Area other) {
    return (Area){
        {int_min(area.least.column, other.least.column), int_min(area.least.row, other.least.row)},
        {int_max(area.most.column, other.most.column), int_max(area.most.row, other.most.row)}};
}

static Spot size_of(Area area) {
    return (Spot){area.most.column - area.least.column, area.most.row - area.least.row};
}

// The cells that the figure covers, counted from its centre. Only drawing it can tell.
static Area extent_of(Studio *studio, const Portrait *portrait) {
    const Spot centre = {SCRATCH_COLUMNS / 2, SCRATCH_ROWS / 2};
    Area extent = {{0, 0}, {1, 1}};
    Canvas scratch = {0};
    if (!stage(&studio->world, portrait) || !canvas_resize(&scratch, SCRATCH_COLUMNS, SCRATCH_ROWS))
        return extent;
    canvas_begin(&scratch, &studio->look);
    Frame frame =
        frame_of(studio, &scratch, (Area){.most = {SCRATCH_COLUMNS, SCRATCH_ROWS}}, centre);
    draw_figure(&frame);
    for (int row = 0; row < SCRATCH_ROWS; row++) {
        for (int column = 0; column < SCRATCH_COLUMNS; column++) {
            const Spot at = {column - centre.column, row - centre.row};
            if (raster_layer_at(&frame.raster, (Spot){column, row}) >= LAYER_SOLID)
                extent = area_with(extent, (Area){at, {at.column + 1, at.row + 1}});
        }
    }
    free(frame.raster.layers);
    canvas_fini(&scratch);
    return extent;
}

static void draw_portrait(Studio *studio, const Portrait *portrait, Canvas *canvas, Area area,
                          Spot centre) {
    const Ink floor = {.background = TINT(0x1B1E2E, FLOOR_INDEX)};
    for (int row = area.least.row; row < area.most.row; row++)
        canvas_fill(canvas, area.least.column, row, size_of(area).column, ' ', floor);
    if (!stage(&studio->world, portrait))
        return;
    Frame frame = frame_of(studio, canvas, area, centre);
    ThreatList threats = threats_in_sight(&frame);
    frame.raster.layer = LAYER_WARNING;
    draw_warnings(&frame, &threats);
    draw_figure(&frame);
    threat_list_fini(&threats);
    free(frame.raster.layers);
}

// The pictures that fit.
typedef struct {
    Area extents[MAX_PORTRAITS];
    Area all; // their extents, laid over each other
    int widths[MAX_PORTRAITS];
    int count, width;
} Lineup;

// It has the first even if that does not fit.
static Lineup lineup_of(Studio *studio, const Portraits *portraits, Spot room) {
    Lineup lineup = {.width = -GAP};
    for (; lineup.count < portraits->count; lineup.count++) {
        const Portrait *portrait = &portraits->items[lineup.count];
        const Area extent = extent_of(studio, portrait), all = area_with(lineup.all, extent);
        const int width =
            int_clamp(size_of(extent).column + 2 * MARGIN,
                      portrait->caption ? text_width(portrait->caption) : 0, room.column);
        if (lineup.count > 0 &&
            (lineup.width + GAP + width > room.column || size_of(all).row > room.row))
            break;
        lineup.extents[lineup.count] = extent;
        lineup.widths[lineup.count] = width;
        lineup.width += GAP + width;
        lineup.all = all;
    }
    return lineup;
}

// A wind-up gets twice the share of the spare columns, and has most of them ahead, for its warning.
static void draw_lineup(Studio *studio, const Portraits *portraits, const Lineup *lineup,
                        Canvas *canvas, Area area) {
    const int centre_row = area.least.row - lineup->all.least.row +
                           (size_of(area).row - size_of(lineup->all).row + 1) / 2;
    int spare = size_of(area).column - lineup->width, shares = 0, left = area.least.column;
    for (int i = 0; i < lineup->count; i++)
        shares += portraits->items[i].windup != NONE ? 2 : 1;
    for (int i = 0; i < lineup->count; i++) {
        const Portrait *portrait = &portraits->items[i];
        const int share = portrait->windup != NONE ? 2 : 1, extra = spare * share / shares;
        const int width = lineup->widths[i] + extra;
        const int behind =
            int_max((width - size_of(lineup->extents[i]).column) / (share + 1), MARGIN);
        draw_portrait(studio, portrait, canvas,
                      (Area){{left, area.least.row}, {left + width, area.most.row}},
                      (Spot){left + behind - lineup->extents[i].least.column, centre_row});
        if (portrait->caption)
            canvas_text(canvas, left + (width - text_width(portrait->caption)) / 2, area.most.row,
                        portrait->caption, ink(theme_of_canvas(canvas)->caption, 0));
        left += width + GAP;
        spare -= extra;
        shares -= share;
    }
}

int portraits_draw(const Portraits *portraits, Canvas *canvas, Area area) {
    enum { SHRINKINGS = 6, LEAST_ROWS = 7 };
    const int caption_rows = portraits->items[0].caption ? 1 : 0;
    const Spot room = {size_of(area).column, size_of(area).row - caption_rows};
    if (portraits->count == 0 || room.row < 1)
        return 0;
    const GameRules *game = &portraits->rules->game;
    Studio studio = {
        .look = {.lit = canvas->lit, .unicode = canvas->unicode, .glyphs = canvas->glyphs},
        .unit = camera_unit(vec(game->view_width, game->view_height),
                            (Spot){canvas->columns, canvas->rows})};
    if (!world_init(&studio.world, portraits->rules)) {
        world_fini(&studio.world);
        return 0;
    }
    Lineup lineup = lineup_of(&studio, portraits, room);
    for (int tries = 0; tries < SHRINKINGS && size_of(lineup.all).row > room.row; tries++) {
        studio.unit *= 1.2F;
        lineup = lineup_of(&studio, portraits, room);
    }
    // Most fighters have one height, so that the words under them keep still from page to page.
    const int least = portraits->items[0].actor != NONE ? int_max(canvas->rows / 4, LEAST_ROWS) : 0;
    const int rows = int_min(int_max(size_of(lineup.all).row + 2, least), room.row);
    area.most.row = area.least.row + rows;
    draw_lineup(&studio, portraits, &lineup, canvas, area);
    world_fini(&studio.world);
    return rows + caption_rows;
}
