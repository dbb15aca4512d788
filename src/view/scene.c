#include "view/scene.h"

#include <stdio.h>

#include "view/layers.h"

Scene scene_of(const World *world, int viewer) {
    return (Scene){.viewer = viewer, .camera = camera_on_hero(world, viewer)};
}

void scene_advance(Scene *scene, const World *world) {
    camera_follow(&scene->camera, world, scene->viewer);
    effects_advance(&scene->effects, world, scene->viewer);
}

int scene_delay(const Scene *scene, const Look *look) {
    return look->detail == DETAIL_FULL ? scene->effects.pause_ticks : 0;
}

Vec scene_hero_place(const Scene *scene, const World *world, const Look *look,
                     const Canvas *canvas) {
    (void)look;
    const Raster raster = camera_raster(&scene->camera, (Canvas *)canvas, GLYPHS_ASCII);
    const Vec offset = vec_sub(*positions_at(&world->positions, world->seats.heroes[scene->viewer]),
                               raster.origin);
    return vec(offset.x / raster.unit, offset.y / (raster.unit * CELL_ASPECT));
}

Rows scene_offer_rows(const Scene *scene, const World *world, const Look *look,
                      const Canvas *canvas) {
    (void)scene, (void)world, (void)look, (void)canvas;
    return (Rows){0, 0};
}

static void draw_too_small(Canvas *canvas) {
    char needed[32];
    snprintf(needed, sizeof needed, "needs %dx%d", CANVAS_MIN_COLUMNS, CANVAS_MIN_ROWS);
    const int row = int_max(canvas->rows / 2 - 1, 0);
    canvas_text_centred(canvas, row, canvas->columns < 18 ? "too small" : "Terminal too small",
                        ink(COLOUR_PLAIN, STYLE_BOLD));
    canvas_text_centred(canvas, row + 1, needed, ink(COLOUR_PLAIN, 0));
}

// From the floor up. What matters more to the player comes later.
static void draw_layers(const Frame *frame, bool scrolls) {
    const bool full = frame->look->detail == DETAIL_FULL;
    draw_ground(frame, scrolls);
    if (full)
        effects_draw_trails(frame->effects, &frame->raster);
    draw_warnings(frame);
    draw_obstacles(frame);
    draw_notices(frame);
    draw_pickups(frame);
    if (full)
        effects_draw_sparks(frame->effects, &frame->raster);
    draw_actors(frame);
    if (scrolls)
        draw_edge_marks(frame);
    if (frame->world->rules->game.map)
        draw_map(frame);
    draw_hint(frame);
    draw_heroes(frame);
    draw_status(frame);
}

void scene_draw(const Scene *scene, const World *world, int64_t tick, const Look *look,
                Canvas *canvas) {
    canvas_begin(canvas, look);
    if (canvas->columns < CANVAS_MIN_COLUMNS || canvas->rows < CANVAS_MIN_ROWS) {
        draw_too_small(canvas);
    } else {
        const Raster raster = camera_raster(&scene->camera, canvas, look->glyphs);
        const Frame frame = {world,
                             &scene->effects,
                             look,
                             raster,
                             raster_box(&raster),
                             scene->viewer,
                             world->seats.heroes[scene->viewer]};
        draw_layers(&frame, !camera_is_fixed(&scene->camera, world));
        draw_bottom_line(&frame);
    }
    if (look->show_tick)
        draw_tick(canvas, tick);
}
