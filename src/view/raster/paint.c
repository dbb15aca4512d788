#include "view/raster/paint.h"

#include <stdlib.h>

#include "base/trig.h"

static Box outline_box(const Outline *outline) {
    if (outline->is_box)
        return outline->box;
    if (outline->is_band)
        return box_around(outline->arc.circle);
    const Box last = box_around(outline->last);
    return box_with(box_with(box_around(outline->first), last.least), last.most);
}

static float capsule_gap(Circle first, Circle last, Vec point) {
    const Segment spine = {first.centre, last.centre};
    const Vec along = vec_sub(spine.to, spine.from);
    const float length_squared = vec_dot(along, along);
    const float share =
        length_squared > 0
            ? float_clamp(vec_dot(vec_sub(point, spine.from), along) / length_squared, 0, 1)
            : 0;
    return vec_distance(segment_at(spine, share), point) - first.radius -
           (last.radius - first.radius) * share;
}

static float band_gap(const Outline *band, Vec point) {
    const Arc *arc = &band->arc;
    const Vec offset = vec_sub(point, arc->circle.centre);
    const float distance = vec_length(offset), outside = distance - arc->circle.radius;
    const float widest = float_max(band->first_width, band->last_width);
    const float half = fabsf(arc->sweep) / 2;
    if (outside > 0 || -outside > widest || (half >= PI && band->first_width == band->last_width))
        return float_max(outside, -outside - widest);
    const float turn = angle_between(arc->from + arc->sweep / 2, vec_angle(offset));
    const float share = half > 0 ? float_clamp(0.5F + turn / arc->sweep, 0, 1) : 0;
    const float width = band->first_width + (band->last_width - band->first_width) * share;
    const float sideways = distance * float_clamp(0.8F * (fabsf(turn) - half), -1, 1);
    return float_max(float_max(outside, -outside - width), sideways);
}

static float box_gap(Box box, Vec point) {
    return float_max(float_max(box.least.x - point.x, point.x - box.most.x),
                     float_max(box.least.y - point.y, point.y - box.most.y));
}

// About how far the point is from the outline: negative inside it.
static float outline_gap(const Outline *outline, Vec point) {
    if (outline->is_box)
        return box_gap(outline->box, point);
    return outline->is_band ? band_gap(outline, point)
                            : capsule_gap(outline->first, outline->last, point);
}

// How many parts a cell has across and down.
static Spot parts_of(const Raster *raster) {
    static const Spot parts[] = {[GLYPHS_ASCII] = {COVERAGE_SIDE, COVERAGE_SIDE},
                                 [GLYPHS_BLOCKS] = {2, 2},
                                 [GLYPHS_SEXTANTS] = {2, 3}};
    return parts[raster->glyphs];
}

static unsigned all_parts(const Raster *raster) {
    const Spot parts = parts_of(raster);
    return (1U << parts.column * parts.row) - 1;
}

// To paint on. Half of a wide character cannot be, so all of it goes.
static Cell *cell_at(const Raster *raster, Spot spot) {
    raster_claim(raster, spot);
    Canvas *canvas = raster->canvas;
    Cell *cell = &canvas->cells[spot.row * canvas->columns + spot.column];
    if (cell->glyph == GLYPH_CONTINUED ||
        (spot.column + 1 < canvas->columns && cell[1].glyph == GLYPH_CONTINUED))
        canvas_put(canvas, spot.column, spot.row, ' ', ink(COLOUR_PLAIN, 0));
    return cell;
}

static void set_cell(Cell *cell, uint32_t glyph, Tint foreground, Tint background) {
    foreground = glyph == ' ' ? colour_tint(COLOUR_PLAIN) : foreground;
    *cell = (Cell){glyph, {.foreground = foreground, .background = background}, 0};
}

// The parts of a cell that have one colour.
typedef struct {
    unsigned parts;
    Tint tint;
} Patch;

static int tint_distance(Tint a, Tint b) {
    int distance = 0;
    for (int shift = 0; shift < 24; shift += 8)
        distance += abs((int)(a >> shift & 255) - (int)(b >> shift & 255));
    return distance;
}

static Patch patches_merged(Patch a, Patch b) {
    const bool first = __builtin_popcount(a.parts) >= __builtin_popcount(b.parts);
    return (Patch){a.parts | b.parts, first ? a.tint : b.tint};
}

// The larger patch is the background, so that text written there later stands on the right colour.
static void set_patches(const Raster *raster, Cell *cell, Patch under, Patch over) {
    const bool swap = __builtin_popcount(over.parts) > __builtin_popcount(under.parts);
    const Patch front = swap ? under : over, back = swap ? over : under;
    const bool is_flat = front.parts == 0 || front.tint == back.tint;
    set_cell(cell, is_flat ? ' ' : mosaic_glyph(front.parts, raster->glyphs), front.tint,
             back.tint);
}

// A cell has room for two colours, so of three the two that are most alike become one.
static void add_patch(const Raster *raster, Cell *cell, Patch patch) {
    const unsigned old = mosaic_parts(cell->glyph, raster->glyphs);
    const Patch front = {old & ~patch.parts, cell->ink.foreground},
                back = {all_parts(raster) & ~old & ~patch.parts, cell->ink.background};
    const int between = front.parts && back.parts ? tint_distance(front.tint, back.tint) : 0,
              to_front = tint_distance(patch.tint, front.tint),
              to_back = tint_distance(patch.tint, back.tint);
    if (between <= to_front && between <= to_back)
        set_patches(raster, cell, patches_merged(back, front), patch);
    else if (to_front < to_back)
        set_patches(raster, cell, back, patches_merged(patch, front));
    else
        set_patches(raster, cell, patches_merged(patch, back), front);
}

// Visits the cells that an outline covers.
typedef struct {
    const Raster *raster;
    const Outline *outline;
    Area area;
    Spot spot;
    unsigned covered; // a bit for each part of the cell, row by row
    Layer under;      // what the cell showed before
} Scan;

static Scan scan_of(const Raster *raster, const Outline *outline) {
    const Area area = raster_area(raster, outline_box(outline));
    return (Scan){raster, outline, area, {area.least.column - 1, area.least.row}, 0, LAYER_FLOOR};
}

static unsigned sample(const Scan *scan, Vec centre) {
    const Spot parts = parts_of(scan->raster);
    const Vec size = vec(scan->raster->unit, scan->raster->unit * CELL_ASPECT);
    unsigned covered = 0;
    for (int row = 0, bit = 0; row < parts.row; row++) {
        const float y = centre.y + size.y * (((float)row + 0.5F) / (float)parts.row - 0.5F);
        for (int column = 0; column < parts.column; column++, bit++) {
            const float x =
                centre.x + size.x * (((float)column + 0.5F) / (float)parts.column - 0.5F);
            covered |= (unsigned)(outline_gap(scan->outline, vec(x, y)) < 0) << bit;
        }
    }
    return covered;
}

// Only a cell on the edge is sampled, and a wide gap is crossed in one step.
static bool scan_next(Scan *scan) {
    const Raster *raster = scan->raster;
    const float reach = 0.9F * raster->unit;
    while (scan->spot.row < scan->area.most.row && raster_spend(raster, 1)) {
        if (++scan->spot.column >= scan->area.most.column) {
            scan->spot = (Spot){scan->area.least.column - 1, scan->spot.row + 1};
            continue;
        }
        const Vec centre = raster_centre(raster, scan->spot);
        const float gap = outline_gap(scan->outline, centre);
        if (!(gap < reach)) {
            scan->spot.column += int_max(float_floor(0.7F * (gap - reach) / raster->unit), 0);
            continue;
        }
        scan->under = raster_layer_at(raster, scan->spot);
        if (scan->under > raster->layer)
            continue;
        scan->covered = gap < -reach ? all_parts(raster) : sample(scan, centre);
        if (scan->covered)
            return true;
    }
    return false;
}

static void fill_ascii(Cell *cell, Coverage covered, Tint tint, char texture) {
    const int count = __builtin_popcount(covered);
    const uint32_t edge = coverage_glyph(covered, GLYPHS_ASCII, FILL_SOLID);
    if (count >= 11)
        set_cell(cell, (uint32_t)texture, tint_darker(tint, 0.72F), tint);
    else if (edge)
        set_cell(cell, edge, tint,
                 tint_washed(cell->ink.background, tint_rgb(tint), count >= 6 ? 0.3F : 0.12F));
}

void paint_fill(const Raster *raster, Outline outline, Tint tint, char texture) {
    for (Scan scan = scan_of(raster, &outline); scan_next(&scan);) {
        Cell *cell = cell_at(raster, scan.spot);
        if (raster->glyphs == GLYPHS_ASCII)
            fill_ascii(cell, (Coverage)scan.covered, tint, texture);
        else
            add_patch(raster, cell, (Patch){scan.covered, tint});
    }
}

// An edge is softened in only two steps, since each change of colour costs bytes.
static void wash_ascii(Cell *cell, unsigned covered, Tint tint, float opacity) {
    const int count = __builtin_popcount(covered);
    Tint *under = &cell->ink.background;
    if (count >= 3)
        *under = tint_washed(*under, count >= 7 ? tint : tint_rgb(tint),
                             opacity * (count >= 11  ? 1
                                        : count >= 7 ? 0.7F
                                                     : 0.35F));
}

static void wash_mosaic(const Raster *raster, Cell *cell, unsigned covered, Tint tint,
                        float opacity) {
    const unsigned old = mosaic_parts(cell->glyph, raster->glyphs);
    const Patch front = {covered & old, tint_washed(cell->ink.foreground, tint, opacity)},
                back = {covered & ~old, tint_washed(cell->ink.background, tint, opacity)};
    if (covered == all_parts(raster)) {
        cell->ink.background = back.tint;
        cell->ink.foreground = old ? front.tint : cell->ink.foreground;
    } else {
        add_patch(raster, cell, patches_merged(back, front));
    }
}

void paint_wash(const Raster *raster, Outline outline, Tint tint, float opacity) {
    const Raster floor = raster_on(raster, LAYER_FLOOR);
    for (Scan scan = scan_of(&floor, &outline); scan_next(&scan);) {
        Cell *cell = cell_at(&floor, scan.spot);
        if (raster->glyphs == GLYPHS_ASCII)
            wash_ascii(cell, scan.covered, tint, opacity);
        else
            wash_mosaic(raster, cell, scan.covered, tint, opacity);
    }
}

static bool is_half_covered(const Scan *scan) {
    return __builtin_popcount(scan->covered) >= COVERAGE_SIDE * COVERAGE_SIDE / 2;
}

void paint_flat(const Raster *raster, Outline outline, char glyph, Ink pen) {
    const bool ascii = raster->glyphs == GLYPHS_ASCII;
    for (Scan scan = scan_of(raster, &outline); scan_next(&scan);) {
        if (ascii && !is_half_covered(&scan))
            continue;
        if (!ascii && scan.covered != all_parts(raster))
            add_patch(raster, cell_at(raster, scan.spot), (Patch){scan.covered, pen.background});
        else if (ascii && glyph == ' ' && layer_is_warning(scan.under))
            cell_at(raster, scan.spot)->ink.background = pen.background;
        else
            raster_put(raster, scan.spot, (uint32_t)glyph, pen);
    }
}

void paint_shade(const Raster *raster, Outline outline) {
    const bool ascii = raster->glyphs == GLYPHS_ASCII;
    for (Scan scan = scan_of(raster, &outline); scan_next(&scan);) {
        if (layer_is_warning(scan.under) || (ascii && !is_half_covered(&scan)))
            continue;
        Cell *cell = cell_at(raster, scan.spot);
        const Tint under = tint_shaded(cell->ink.background);
        if (ascii)
            set_cell(cell, ' ', NO_TINT, under);
        else
            add_patch(raster, cell, (Patch){scan.covered, under});
    }
}

static void put_part(const Raster *raster, Spot part, Tint tint) {
    const Spot parts = parts_of(raster), spot = {part.column / parts.column, part.row / parts.row};
    const int bit = part.row % parts.row * parts.column + part.column % parts.column;
    if (part.column >= 0 && part.row >= 0 && raster_holds(raster, spot) &&
        raster_claim(raster, spot))
        add_patch(raster, cell_at(raster, spot), (Patch){1U << bit, tint});
}

void paint_dot(const Raster *raster, Vec point, char glyph, Ink pen) {
    const Vec cells = raster_cells(raster, point);
    const Spot parts = parts_of(raster);
    if (raster->glyphs == GLYPHS_ASCII)
        raster_point(raster, point, (uint32_t)glyph, pen);
    else
        put_part(raster,
                 (Spot){float_floor(cells.x * (float)parts.column),
                        float_floor(cells.y * (float)parts.row)},
                 ink_tint(pen));
}

// A shallow line climbs through a row as _ - and ', by how far down the cell it passes.
static char stroke_glyph(Vec along, float down) {
    if (fabsf(along.y) < 0.6F * fabsf(along.x))
        return (char)(down < 0.25F                             ? '\''
                      : down < 0.7F                            ? '-'
                      : fabsf(along.y) < 0.3F * fabsf(along.x) ? '_'
                                                               : '.');
    if (fabsf(along.x) < 0.4F * fabsf(along.y))
        return '|';
    return (along.x > 0) == (along.y > 0) ? '\\' : '/';
}

void paint_line(const Raster *raster, Segment line, Ink pen) {
    const bool ascii = raster->glyphs == GLYPHS_ASCII;
    const Vec along = vec_sub(line.to, line.from);
    for (LineWalk walk = line_walk(raster, line, ascii ? (Spot){1, 1} : parts_of(raster));
         line_walk_next(&walk);) {
        if (ascii)
            raster_put(raster, walk.spot, (uint32_t)stroke_glyph(along, walk.across), pen);
        else
            put_part(raster, walk.spot, ink_tint(pen));
    }
}

static char curve_glyph(Vec out, float down) {
    if (fabsf(out.y) < 0.45F * fabsf(out.x))
        return out.x > 0 ? ')' : '(';
    return stroke_glyph(vec_across(out), down);
}

void paint_arc(const Raster *raster, Arc arc, char glyph, Ink pen) {
    const float fineness = raster->glyphs == GLYPHS_ASCII ? 1.2F : 2.5F;
    const int steps = int_clamp(
        float_floor(fabsf(arc.sweep) * arc.circle.radius / raster->unit * fineness), 1, 4096);
    for (int i = 0; i <= steps && raster_spend(raster, 1); i++) {
        const Vec out =
            vec_from_angle(arc.from + arc.sweep * (float)i / (float)steps, arc.circle.radius);
        const Vec point = vec_add(arc.circle.centre, out);
        const float row = raster_cells(raster, point).y, down = row - (float)float_floor(row);
        // Where the curve is steep it has one character to a row: the one nearest the row's middle.
        const float climb = fabsf(out.x * arc.sweep) / (float)steps / (raster->unit * CELL_ASPECT);
        if (glyph || raster->glyphs != GLYPHS_ASCII || fabsf(out.x) < 0.6F * fabsf(out.y) ||
            fabsf(down - 0.5F) <= 0.52F * climb)
            paint_dot(raster, point, (char)(glyph ? glyph : curve_glyph(out, down)), pen);
    }
}

Tint paint_under(const Raster *raster, Spot spot) {
    return canvas_at(raster->canvas, spot.column, spot.row).ink.background;
}

void darken_cell(Canvas *canvas, int column, int row, float factor) {
    if (column < 0 || column >= canvas->columns || row < 0 || row >= canvas->rows)
        return;
    Cell *cell = &canvas->cells[row * canvas->columns + column];
    if (cell->ink.background == NO_TINT)
        return;
    cell->ink.background = tint_dull(rgb_scaled(cell->ink.background, factor));
    if (cell->glyph != ' ')
        cell->ink.foreground = tint_dull(rgb_scaled(cell->ink.foreground, factor));
}
