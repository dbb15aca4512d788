#include "view/raster/raster.h"

#include "base/text.h"
#include "base/trig.h"
#include "view/raster/coverage.h"

// In cells, with their fractions.
static Vec to_cells(const Raster *raster, Vec point) {
    const Vec offset = vec_sub(point, raster->origin);
    return vec(offset.x / raster->unit, offset.y / (raster->unit * CELL_ASPECT));
}

static Vec to_world(const Raster *raster, float column, float row) {
    return vec_add(raster->origin, vec(column * raster->unit, row * raster->unit * CELL_ASPECT));
}

Spot raster_spot(const Raster *raster, Vec point) {
    const Vec cells = to_cells(raster, point);
    return (Spot){float_floor(cells.x), float_floor(cells.y)};
}

Vec raster_centre(const Raster *raster, Spot spot) {
    return to_world(raster, (float)spot.column + 0.5F, (float)spot.row + 0.5F);
}

Area raster_area(const Raster *raster, Box box) {
    const Spot least = raster_spot(raster, box.least), most = raster_spot(raster, box.most);
    const Area clip = raster->clip;
    return (Area){
        {int_max(least.column, clip.least.column), int_max(least.row, clip.least.row)},
        {int_min(most.column + 1, clip.most.column), int_min(most.row + 1, clip.most.row)}};
}

Box raster_box(const Raster *raster) {
    const Area clip = raster->clip;
    return (Box){to_world(raster, (float)clip.least.column, (float)clip.least.row),
                 to_world(raster, (float)clip.most.column, (float)clip.most.row)};
}

void raster_put(const Raster *raster, Spot spot, uint32_t glyph, Ink pen) {
    const Area clip = raster->clip;
    if (spot.column >= clip.least.column && spot.column < clip.most.column &&
        spot.row >= clip.least.row && spot.row < clip.most.row)
        canvas_put(raster->canvas, spot.column, spot.row, glyph, pen);
}

void raster_point(const Raster *raster, Vec point, uint32_t glyph, Ink pen) {
    raster_put(raster, raster_spot(raster, point), glyph, pen);
}

void raster_label(const Raster *raster, Spot spot, const char *text, Ink pen) {
    const int length = (int)utf8_length(text);
    spot.column = int_max(int_min(spot.column - length / 2, raster->clip.most.column - length),
                          raster->clip.least.column);
    for (; *text; spot.column++)
        raster_put(raster, spot, utf8_next(&text), pen);
}

static Coverage cover(const Raster *raster, Spot spot, Circle circle) {
    const Vec corner =
        vec_sub(to_world(raster, (float)spot.column, (float)spot.row), circle.centre);
    const float pitch = raster->unit / COVERAGE_SIDE;
    unsigned covered = 0;
    for (int row = 0; row < COVERAGE_SIDE; row++) {
        for (int column = 0; column < COVERAGE_SIDE; column++) {
            const Vec sample = vec(corner.x + ((float)column + 0.5F) * pitch,
                                   corner.y + ((float)row + 0.5F) * pitch * CELL_ASPECT);
            if (vec_dot(sample, sample) < circle.radius * circle.radius)
                covered |= 1U << (row * COVERAGE_SIDE + column);
        }
    }
    return (Coverage)covered;
}

void raster_circle(const Raster *raster, Circle circle, Fill fill, Ink pen) {
    const Area area = raster_area(raster, box_around(circle));
    for (Spot spot = area.least; spot.row < area.most.row; spot.row++) {
        for (spot.column = area.least.column; spot.column < area.most.column; spot.column++) {
            const uint32_t glyph =
                coverage_glyph(cover(raster, spot, circle), raster->glyphs, fill);
            if (glyph)
                raster_put(raster, spot, glyph, pen);
        }
    }
}

// By how it looks on the screen, which is its slope in the world.
static uint32_t line_glyph(Vec along) {
    if (fabsf(along.y) < 0.45F * fabsf(along.x))
        return '-';
    if (fabsf(along.x) < 0.4F * fabsf(along.y))
        return '|';
    return (along.x > 0) == (along.y > 0) ? '\\' : '/';
}

static void plot_quadrant(const Raster *raster, int x, int y, Ink pen) {
    const Spot spot = {x / 2, y / 2};
    const Cell present = canvas_at(raster->canvas, spot.column, spot.row);
    const uint32_t under = present.ink.colour == pen.colour ? present.glyph : ' ';
    if (x >= 0 && y >= 0)
        raster_put(raster, spot, quadrant_added(under, x % 2, y % 2), pen);
}

// One step for each column, or each row if it is steep, so it cannot have a gap. Only the steps
// inside the clip are taken, however long it is.
void raster_line(const Raster *raster, Segment line, Ink pen) {
    const int fineness = raster->glyphs == GLYPHS_BLOCKS ? 2 : 1;
    const Vec a = vec_scale(to_cells(raster, line.from), (float)fineness);
    const Vec b = vec_scale(to_cells(raster, line.to), (float)fineness);
    const bool steep = fabsf(b.y - a.y) > fabsf(b.x - a.x);
    const Vec from = steep ? vec(a.y, a.x) : a, to = steep ? vec(b.y, b.x) : b;
    const float low = float_min(from.x, to.x), high = float_max(from.x, to.x);
    const float slope = high > low ? (to.y - from.y) / (to.x - from.x) : 0;
    const int limit = fineness * (steep ? raster->clip.most.row : raster->clip.most.column);
    const uint32_t glyph = line_glyph(vec_sub(line.to, line.from));
    for (int along = int_max(float_floor(low), 0); along <= int_min(float_floor(high), limit);
         along++) {
        const float at = float_clamp((float)along + 0.5F, low, high);
        const int across = float_floor(from.y + (at - from.x) * slope);
        const Spot spot = steep ? (Spot){across, along} : (Spot){along, across};
        if (fineness == 1)
            raster_put(raster, spot, glyph, pen);
        else
            plot_quadrant(raster, spot.column, spot.row, pen);
    }
}

void raster_arc(const Raster *raster, Circle circle, float from, float sweep, uint32_t glyph,
                Ink pen) {
    const int steps =
        int_clamp(float_floor(fabsf(sweep) * circle.radius / raster->unit * 1.5F), 1, 4096);
    for (int i = 0; i <= steps; i++) {
        const Vec offset = vec_from_angle(from + sweep * (float)i / (float)steps, circle.radius);
        raster_point(raster, vec_add(circle.centre, offset), glyph, pen);
    }
}
