#include "view/layers.h"

// Without them, a hero whom the camera follows would seem to stand still. Each costs bytes whenever
// the view scrolls, so they are few.
static void draw_pebbles(const Frame *frame) {
    const float pitch = 14 * frame->raster.unit * (float)frame->raster.canvas->columns / 80;
    const Box box = frame->in_sight;
    for (int row = float_floor(box.least.y / pitch); row <= float_floor(box.most.y / pitch);
         row++) {
        for (int column = float_floor(box.least.x / pitch);
             column <= float_floor(box.most.x / pitch); column++) {
            const Vec jitter =
                random_shares(hash_mix(hash_mix(0, (uint32_t)row), (uint32_t)column));
            const Circle pebble = {
                vec_scale(vec_add(vec((float)column, (float)row), jitter), pitch), 1};
            if (!frame->world->ground.walled || box_overlaps(frame->world->ground.box, pebble))
                raster_point(&frame->raster, pebble.centre, '.', ink(COLOUR_GREY, 0));
        }
    }
}

static void draw_walls(const Raster *raster, Box ground) {
    static const uint32_t ascii[] = {'-', '|', '+', '+', '+', '+'};
    static const uint32_t lines[] = {0x2500, 0x2502, 0x250C, 0x2510, 0x2514, 0x2518};
    const uint32_t *glyphs = raster->glyphs == GLYPHS_BLOCKS ? lines : ascii;
    const Ink pen = ink(COLOUR_GREY, 0);
    const Vec half_cell = vec(raster->unit / 2, raster->unit * CELL_ASPECT / 2);
    const Spot least = raster_spot(raster, vec_sub(ground.least, half_cell));
    const Spot most = raster_spot(raster, vec_add(ground.most, half_cell));
    for (int column = int_max(least.column, 0);
         column < int_min(most.column, raster->clip.most.column); column++) {
        raster_put(raster, (Spot){column, least.row}, glyphs[0], pen);
        raster_put(raster, (Spot){column, most.row}, glyphs[0], pen);
    }
    for (int row = int_max(least.row, 0); row < int_min(most.row, raster->clip.most.row); row++) {
        raster_put(raster, (Spot){least.column, row}, glyphs[1], pen);
        raster_put(raster, (Spot){most.column, row}, glyphs[1], pen);
    }
    for (int corner = 0; corner < 4; corner++)
        raster_put(
            raster,
            (Spot){corner & 1 ? most.column : least.column, corner & 2 ? most.row : least.row},
            glyphs[2 + corner], pen);
}

void draw_ground(const Frame *frame, bool scrolls) {
    if (scrolls && frame->look->detail < DETAIL_SPARSE)
        draw_pebbles(frame);
    if (frame->world->ground.walled)
        draw_walls(&frame->raster, frame->world->ground.box);
}

void draw_obstacles(const Frame *frame) {
    const World *world = frame->world;
    JOIN (entity, &world->obstacles, &world->positions) {
        const Circle pillar = {*positions_at(&world->positions, entity),
                               obstacles_at(&world->obstacles, entity)->radius};
        raster_circle(&frame->raster, pillar, FILL_STONE, ink(COLOUR_GREY, 0));
    }
}
