// The plain look: characters on the terminal's own background, which tell everything apart without
// colour.
#include "base/random.h"
#include "view/looks/parts.h"

// Without them, a hero whom the camera follows would seem to stand still. Each costs bytes whenever
// the view scrolls, so they are few.
static void draw_pebbles(const Raster *raster, const Ground *ground) {
    const float pitch = 14 * raster->unit * (float)raster->canvas->columns / 80;
    const Box box = raster_box(raster);
    for (int row = float_floor(box.least.y / pitch); row <= float_floor(box.most.y / pitch);
         row++) {
        for (int column = float_floor(box.least.x / pitch);
             column <= float_floor(box.most.x / pitch); column++) {
            const Vec jitter =
                random_shares(hash_mix(hash_mix(0, (uint32_t)row), (uint32_t)column));
            const Circle pebble = {
                vec_scale(vec_add(vec((float)column, (float)row), jitter), pitch), 1};
            if (!ground->walled || box_overlaps(ground->box, pebble))
                raster_point(raster, pebble.centre, '.', ink(COLOUR_GREY, 0));
        }
    }
}

static void draw_border(const Raster *raster, Box ground) {
    static const uint32_t ascii[] = {'-', '|', '+', '+', '+', '+'};
    static const uint32_t lines[] = {0x2500, 0x2502, 0x250C, 0x2510, 0x2514, 0x2518};
    const uint32_t *glyphs = raster->glyphs == GLYPHS_ASCII ? ascii : lines;
    const Ink pen = ink(COLOUR_GREY, 0);
    const Vec half_cell = vec(raster->unit / 2, raster->unit * CELL_ASPECT / 2);
    const Spot least = raster_spot(raster, vec_sub(ground.least, half_cell));
    const Spot most = raster_spot(raster, vec_add(ground.most, half_cell));
    const Area clip = raster->clip;
    const int left = int_max(least.column, clip.least.column),
              width = int_min(most.column, clip.most.column) - left;
    if (raster_holds(raster, (Spot){left, least.row}))
        canvas_fill(raster->canvas, left, least.row, width, glyphs[0], pen);
    if (raster_holds(raster, (Spot){left, most.row}))
        canvas_fill(raster->canvas, left, most.row, width, glyphs[0], pen);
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

static void draw_floor(const Raster *raster, const Scenery *scenery) {
    if (scenery->scrolls && !scenery->bare)
        draw_pebbles(raster, scenery->ground);
    if (scenery->ground->walled)
        draw_border(raster, scenery->ground->box);
}

// A drop or a plank leaves the cell to a warning or a trail.
static void draw_tile(const Raster *raster, Spot spot, char tile, Bridge bridge) {
    const bool is_plank = bridge != NO_BRIDGE && spot.column % 4 == 0;
    if (tile == TILE_WALL)
        raster_put(raster, spot, raster->glyphs == GLYPHS_ASCII ? '8' : 0x2592,
                   ink(COLOUR_GREY, 0));
    else if ((is_plank || tile == TILE_DROP) &&
             canvas_at(raster->canvas, spot.column, spot.row).glyph == ' ')
        raster_put(raster, spot,
                   !is_plank                 ? '~'
                   : bridge == BRIDGE_ACROSS ? '|'
                                             : '=',
                   ink(is_plank ? COLOUR_GREY : COLOUR_BLUE, 0));
}

static void draw_walls(const Raster *raster, const Scenery *scenery) {
    const Ground *ground = scenery->ground;
    if (!ground->stage)
        return;
    // The cells whose centres are on the ground.
    const Vec half_cell = vec(raster->unit / 2, raster->unit * CELL_ASPECT / 2);
    const Area area = raster_area(
        raster, (Box){vec_add(ground->box.least, half_cell), vec_sub(ground->box.most, half_cell)});
    int columns[CANVAS_MAX_SIDE], last_row = -1;
    for (int column = area.least.column; column < area.most.column; column++)
        columns[column] =
            terrain_tile_under(ground, raster_centre(raster, (Spot){column, 0})).column;
    Bridge bridges[MAX_STAGE_COLUMNS] = {NO_BRIDGE};
    for (Spot spot = area.least; spot.row < area.most.row; spot.row++) {
        const int row = terrain_tile_under(ground, raster_centre(raster, spot)).row;
        for (int column = 0; row != last_row && column < ground->stage->columns; column++)
            bridges[column] = bridge_at(ground->stage, (Tile){column, row});
        last_row = row;
        for (spot.column = area.least.column; spot.column < area.most.column; spot.column++)
            draw_tile(raster, spot, ground->stage->map[row][columns[spot.column]],
                      bridges[columns[spot.column]]);
    }
}

static void draw_light(const Raster *raster, Outline outline, Tint tint, float opacity) {
    (void)raster, (void)outline, (void)tint, (void)opacity;
}

static void draw_arc(const Raster *raster, Arc arc, char glyph, Ink pen) {
    raster_arc(raster, arc.circle, arc.from, arc.sweep, (uint32_t)(glyph ? glyph : '+'), pen);
}

// The cells of one row of the area that may be in the zone. A slanting lane crosses few of them.
static Area row_of_zone(const Raster *raster, const Zone *zone, Area area, int row) {
    area = (Area){{area.least.column, row}, {area.most.column, row + 1}};
    if (zone->shape != SHAPE_LINE || fabsf(zone->ahead.y) < 0.01F)
        return area;
    const Vec from = zone->circle.centre;
    const float y = raster_centre(raster, area.least).y;
    const float middle = from.x + (y - from.y) * zone->ahead.x / zone->ahead.y;
    const float half = zone->circle.radius / fabsf(zone->ahead.y);
    area.least.column =
        int_max(area.least.column, raster_spot(raster, vec(middle - half, y)).column);
    area.most.column =
        int_min(area.most.column, raster_spot(raster, vec(middle + half, y)).column + 1);
    return area;
}

// The dots thicken from the attacker outwards as time runs out.
static void draw_zone(const Raster *raster, const Danger *danger, Ink pen) {
    Zone zone = danger->zone;
    const float reached =
        danger->progress * (zone.shape == SHAPE_LINE ? zone.extent : zone.circle.radius);
    if (zone.shape == SHAPE_LINE)
        zone.extent = danger->stop;
    const Segment spine = zone_spine(&zone);
    const Box ends = box_with((Box){spine.from, spine.from}, spine.to);
    const Area area = raster_area(raster, box_shrunk(ends, -zone.circle.radius));
    const uint32_t thick = danger->unguardable ? 'x' : ':';
    for (Spot spot = area.least;
         spot.row < area.most.row && raster_spend(raster, area.most.column - area.least.column);
         spot.row++) {
        const Area row = row_of_zone(raster, &zone, area, spot.row);
        for (spot.column = row.least.column; spot.column < row.most.column; spot.column++) {
            const Vec point = raster_centre(raster, spot);
            if (zone_gap(&zone, point) < 0)
                raster_put(raster, spot, vec_distance(point, spine.from) < reached ? thick : '.',
                           pen);
        }
    }
}

// However thin a lane is, this much of it shows.
static void draw_spine(const Raster *raster, const Danger *danger, Ink pen) {
    const Zone *zone = &danger->zone;
    const int steps = int_min(float_floor(zone->extent / raster->unit), 2 * CANVAS_MAX_SIDE);
    const float last = (float)steps * (danger->stop + zone->circle.radius) / zone->extent;
    const int count = int_min(steps, float_floor(last) + 1);
    if (!raster_spend(raster, count))
        return;
    for (int i = 0; i < count; i++)
        raster_point(raster, segment_at(zone_spine(zone), (float)i / (float)steps),
                     (float)i < danger->progress * (float)steps ? ':' : '.', pen);
    for (int i = 5; i < count; i += 5)
        raster_point(raster, segment_at(zone_spine(zone), (float)i / (float)steps),
                     (uint32_t)(danger->unguardable ? 'X' : arrowhead(zone->ahead)), pen);
}

// A round warning has a rim of '!', and a lane has arrowheads. Both are 'X' if no guard stops it.
static void draw_danger_with(const Raster *raster, const Danger *danger, Ink pen) {
    const Zone *zone = &danger->zone;
    const Circle rim = circle_grown(zone->circle, -raster->unit / 2);
    const char glyph = danger->unguardable ? 'X' : '!';
    draw_zone(raster, danger, pen);
    if (zone->shape == SHAPE_LINE)
        draw_spine(raster, danger, pen);
    else if (zone->shape == SHAPE_ARC)
        draw_arc(raster, (Arc){rim, danger->direction - zone->extent / 2, zone->extent}, glyph,
                 pen);
    else
        draw_arc(raster, (Arc){rim, 0, TURN}, glyph, pen);
}

static void draw_danger(const Raster *raster, const Danger *danger) {
    draw_danger_with(raster, danger, ink(danger->colour, 0));
}

// Thin dots would be lost among a stage's water, planks and figures.
static void draw_bold_danger(const Raster *raster, const Danger *danger) {
    draw_danger_with(raster, danger, ink(danger->colour, STYLE_BOLD));
}

static void draw_body(const Raster *raster, const Body *body) {
    raster_circle(raster, body->circle, body->fill, body->pen);
}

static void draw_sketch(const Raster *raster, const Body *body) {
    if (!sprite_draw(raster, body, NULL))
        draw_body(raster, body);
}

static void skip_margin(const Raster *raster, Circle body) {
    (void)raster, (void)body;
}

static void wipe_margin(const Raster *raster, Circle body) {
    const Spot centre = raster_spot(raster, body.centre);
    const int across = int_min(float_round(body.radius / raster->unit), 6);
    for (int row = -across / 2; row <= across / 2; row++)
        for (int column = -across; column <= across; column++)
            raster_put(raster, (Spot){centre.column + column, centre.row + row}, ' ',
                       ink(COLOUR_PLAIN, 0));
}

static void draw_shield(const Raster *raster, Arc arc, Ink pen) {
    const int steps =
        int_clamp(float_floor(2 * arc.sweep * arc.circle.radius / raster->unit), 2, 1024);
    for (int i = 0; i <= steps && raster_spend(raster, 1); i++) {
        const float turn = arc.sweep / 2 * (1 + 0.85F * (2 * (float)i / (float)steps - 1));
        const Vec out = vec_from_angle(arc.from + turn, arc.circle.radius);
        raster_point(raster, vec_add(arc.circle.centre, out), (uint32_t)plate_glyph(out), pen);
    }
}

static void draw_spark(const Raster *raster, Vec point, char glyph, Ink pen) {
    raster_point(raster, point, (uint32_t)glyph, pen);
}

const Renderer plain_renderer = {.floor = draw_floor,
                                 .light = draw_light,
                                 .danger = draw_danger,
                                 .walls = draw_walls,
                                 .margin = skip_margin,
                                 .body = draw_body,
                                 .blade = raster_line,
                                 .shield = draw_shield,
                                 .arc = draw_arc,
                                 .spark = draw_spark};

const Renderer sketch_renderer = {.floor = draw_floor,
                                  .light = draw_light,
                                  .danger = draw_bold_danger,
                                  .walls = draw_walls,
                                  .margin = wipe_margin,
                                  .body = draw_sketch,
                                  .blade = raster_line,
                                  .shield = draw_shield,
                                  .arc = draw_arc,
                                  .spark = draw_spark};
