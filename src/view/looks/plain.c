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

// A drop leaves the cell to a warning or a trail.
static void draw_tile(const Raster *raster, Spot spot, char tile) {
    if (tile == TILE_WALL)
        raster_put(raster, spot, raster->glyphs == GLYPHS_ASCII ? '8' : 0x2592,
                   ink(COLOUR_GREY, 0));
    else if (tile == TILE_DROP && canvas_at(raster->canvas, spot.column, spot.row).glyph == ' ')
        canvas_put(raster->canvas, spot.column, spot.row, '~', ink(COLOUR_BLUE, 0));
}

static void draw_walls(const Raster *raster, const Scenery *scenery) {
    const Ground *ground = scenery->ground;
    if (!ground->stage)
        return;
    // The cells whose centres are on the ground.
    const Vec half_cell = vec(raster->unit / 2, raster->unit * CELL_ASPECT / 2);
    const Area area = raster_area(
        raster, (Box){vec_add(ground->box.least, half_cell), vec_sub(ground->box.most, half_cell)});
    int columns[CANVAS_MAX_SIDE];
    for (int column = area.least.column; column < area.most.column; column++)
        columns[column] =
            terrain_tile_under(ground, raster_centre(raster, (Spot){column, 0})).column;
    for (Spot spot = area.least; spot.row < area.most.row; spot.row++) {
        const int row = terrain_tile_under(ground, raster_centre(raster, spot)).row;
        for (spot.column = area.least.column; spot.column < area.most.column; spot.column++)
            draw_tile(raster, spot, ground->stage->map[row][columns[spot.column]]);
    }
}

static void draw_light(const Raster *raster, Outline outline, Tint tint, float opacity) {
    (void)raster, (void)outline, (void)tint, (void)opacity;
}

static void draw_arc(const Raster *raster, Arc arc, char glyph, Ink pen) {
    raster_arc(raster, arc.circle, arc.from, arc.sweep, (uint32_t)glyph, pen);
}

// The marks are thicker the more they matter, and are crosses if no guard stops the blow. They are
// bold, since thin dots would be lost among water and figures.
static void draw_danger(const Raster *raster, Outline outline, const Danger *danger) {
    const char *marks = danger->unguardable ? "xxX" : ".:!";
    Raster whole_cells = *raster;
    whole_cells.glyphs = GLYPHS_ASCII;
    const bool is_faint = danger->unguardable && raster->layer == LAYER_WARNING;
    paint_flat(&whole_cells, outline,
               (char)(danger->burning ? danger->burning : marks[raster->layer - LAYER_WARNING]),
               ink(danger->colour, is_faint ? 0 : STYLE_BOLD));
}

static void strew_crosses(const Raster *raster, const Ground *ground, Circle safe) {
    (void)ground;
    for (Spot spot = raster->clip.least; spot.row < raster->clip.most.row; spot.row++)
        for (spot.column = raster->clip.least.column + spot.row % 2 * 3;
             spot.column < raster->clip.most.column; spot.column += 6)
            if (vec_distance(raster_centre(raster, spot), safe.centre) > safe.radius)
                raster_put(raster, spot, 'x', ink(COLOUR_RED, 0));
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
    for (int row = -across / 2; row <= across / 2; row++) {
        for (int column = -across; column <= across; column++) {
            const Spot spot = {centre.column + column, centre.row + row};
            if (raster_holds(raster, spot) && !layer_is_warning(raster_layer_at(raster, spot)))
                raster_put(raster, spot, ' ', ink(COLOUR_PLAIN, 0));
        }
    }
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

static void draw_stroke(Canvas *canvas, Spot start, int width, Ink pen) {
    canvas_fill(canvas, start.column, start.row, width,
                canvas->glyphs == GLYPHS_ASCII ? '#' : 0x2588, pen);
}

static void draw_bar(Canvas *canvas, const Bar *bar) {
    const int left = bar->start.column + 1, row = bar->start.row;
    canvas_put(canvas, left - 1, row, '[', ink(COLOUR_PLAIN, 0));
    canvas_fill(canvas, left, row, bar->width, '.', ink(COLOUR_GREY, 0));
    canvas_fill(canvas, left, row, bar->draining, '=', ink(COLOUR_RED, 0));
    draw_stroke(canvas, (Spot){left, row}, bar->full, ink((Colour)bar->pen.colour, 0));
    canvas_put(canvas, left + bar->width, row, ']', ink(COLOUR_PLAIN, 0));
}

static Cell map_cell(MapCell cell) {
    enum { CROWD = 3 };
    if (cell.hero)
        return (Cell){'@', ink(COLOUR_PLAIN, STYLE_BOLD | STYLE_REVERSE), 0};
    if (cell.enemy_captain)
        return (Cell){(uint32_t)cell.enemy_captain, ink(COLOUR_RED, STYLE_REVERSE), 0};
    if (cell.friendly_captain)
        return (Cell){'k', ink(COLOUR_BLUE, 0), 0};
    if (cell.friends >= CROWD && cell.enemies >= CROWD)
        return (Cell){'%', ink(COLOUR_YELLOW, 0), 0};
    if (cell.enemies >= CROWD)
        return (Cell){'x', ink(COLOUR_RED, 0), 0};
    return (Cell){cell.friends >= CROWD ? ':' : ' ', ink(COLOUR_BLUE, 0), 0};
}

// Without backgrounds, characters must tell what light does in the lit look, and each change of
// style costs bytes on the slow links that this look is for.
#define PLAIN_THEME                                                                                \
    .floor = draw_floor, .light = draw_light, .danger = draw_danger, .hazard = strew_crosses,      \
    .walls = draw_walls, .blade = raster_line, .shield = draw_shield, .arc = draw_arc,             \
    .curve = draw_arc, .spark = draw_spark, .bar = draw_bar, .stroke = draw_stroke,                \
    .map_cell = map_cell, .prop_fill = FILL_STONE, .safe_hero_fill = FILL_FAINT,                   \
    .distant_fill = FILL_SOLID, .letter_style = STYLE_BOLD | STYLE_REVERSE,                        \
    .caption = COLOUR_PLAIN, .notice = COLOUR_PLAIN, .chosen = {.style = STYLE_REVERSE},           \
    .spent_dash = " .... ", .spent_guard = " ....."

const Theme plain_theme = {PLAIN_THEME, .margin = skip_margin, .body = draw_body};
const Theme sketch_theme = {PLAIN_THEME, .margin = wipe_margin, .body = draw_sketch,
                            .figures = true};
