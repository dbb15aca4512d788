#include "view/raster/raster.h"

#include <stdlib.h>

#include "base/trig.h"

enum { TOP_HALF = 0x00FF, LEFT_HALF = 0x3333 };

// By their quarters: 1 is top left, 2 top right, 4 bottom left and 8 bottom right.
static const uint32_t quadrants[16] = {0,      0x2598, 0x259D, 0x2580, 0x2596, 0x258C,
                                       0x259E, 0x259B, 0x2597, 0x259A, 0x2590, 0x259C,
                                       0x2584, 0x2599, 0x259F, 0x2588};

// For plain x86-64, __builtin_popcount is a call.
static int count(unsigned covered) {
    const unsigned twos = covered - (covered >> 1 & 0x5555);
    const unsigned fours = (twos & 0x3333) + (twos >> 2 & 0x3333);
    const unsigned eights = (fours + (fours >> 4)) & 0x0F0F;
    return (int)((eights + (eights >> 8)) & 0x1F);
}

static uint32_t block_glyph(Coverage covered) {
    static const unsigned quarters[] = {0x0033, 0x00CC, 0x3300, 0xCC00};
    unsigned filled = 0;
    for (unsigned i = 0; i < 4; i++)
        filled |= (unsigned)(count(covered & quarters[i]) >= 2) << i;
    return quadrants[filled];
}

// Unicode lists the sextants in the order of their bits, without those that it already had.
enum { FIRST_SEXTANT = 0x1FB00, LAST_SEXTANT = 0x1FB3B, LEFT_SIXTHS = 21, LEFT_QUARTERS = 5 };

uint32_t mosaic_glyph(unsigned parts, Glyphs glyphs) {
    if (glyphs != GLYPHS_SEXTANTS)
        return quadrants[parts];
    if (parts % LEFT_SIXTHS == 0)
        return quadrants[(size_t)(parts / LEFT_SIXTHS) * LEFT_QUARTERS];
    return FIRST_SEXTANT + parts - 1 - parts / LEFT_SIXTHS;
}

unsigned mosaic_parts(uint32_t glyph, Glyphs glyphs) {
    if (glyph >= FIRST_SEXTANT && glyph <= LAST_SEXTANT)
        return glyph - FIRST_SEXTANT + 1 + (glyph - FIRST_SEXTANT) / (LEFT_SIXTHS - 1);
    unsigned parts = glyph > '~' ? 15 : 0;
    while (parts > 0 && quadrants[parts] != glyph)
        parts--;
    return glyphs == GLYPHS_SEXTANTS ? parts / LEFT_QUARTERS * LEFT_SIXTHS : parts;
}

// The edge of a disc, by how much is covered and which way that part lies.
static char edge_glyph(Coverage covered, char full) {
    const int all = count(covered);
    const int down = all - 2 * count(covered & TOP_HALF),
              right = all - 2 * count(covered & LEFT_HALF);
    if (all >= 15)
        return full;
    if (abs(right) > 2 * abs(down))
        return (char)(all < 4 ? 0 : right > 0 ? '(' : ')');
    //                                   covered on the left, in the middle, on the right
    static const char *const below[] = {"._,", "ooo", "bod", "b#d"};
    static const char *const above[] = {"'\"`", "***", "P*Y", "P#Y"};
    const int amount = all < 6 ? 0 : all < 9 ? 1 : all < 13 ? 2 : 3;
    const char glyph = (down >= 0 ? below : above)[amount][1 + (right > 1) - (right < -1)];
    return (char)(glyph == '#' ? full : glyph);
}

uint32_t coverage_glyph(Coverage covered, Glyphs glyphs, Fill fill) {
    static const char full_ascii[] = {
        [FILL_SOLID] = '#', [FILL_FAINT] = ':', [FILL_FLASH] = '%', [FILL_STONE] = '8'};
    static const uint32_t shades[] = {
        [FILL_FAINT] = 0x2591, [FILL_FLASH] = '%', [FILL_STONE] = 0x2592};
    const int all = count(covered);
    if (all < 2)
        return 0;
    if (glyphs != GLYPHS_ASCII)
        return fill == FILL_SOLID ? block_glyph(covered) : all >= 7 ? shades[fill] : 0;
    if (fill == FILL_SOLID || fill == FILL_STONE)
        return (uint32_t)edge_glyph(covered, full_ascii[fill]);
    return all >= 7                              ? (uint32_t)full_ascii[fill]
           : all < 4                             ? 0
           : count(covered & TOP_HALF) * 2 > all ? '\''
                                                 : '.';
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
    return (Box){raster_world(raster, (float)clip.least.column, (float)clip.least.row),
                 raster_world(raster, (float)clip.most.column, (float)clip.most.row)};
}

void raster_point(const Raster *raster, Vec point, uint32_t glyph, Ink pen) {
    raster_put(raster, raster_spot(raster, point), glyph, pen);
}

void raster_label(const Raster *raster, Spot spot, const char *text, Ink pen) {
    const int length = canvas_text_width(raster->canvas, text);
    spot.column = int_max(int_min(spot.column - length / 2, raster->clip.most.column - length),
                          raster->clip.least.column);
    if (!raster_holds(raster, spot))
        return;
    const int end = canvas_text_until(raster->canvas, spot.column, spot.row,
                                      raster->clip.most.column, text, pen);
    for (; spot.column < end; spot.column++)
        raster_claim(raster, spot);
}

static Coverage cover(const Raster *raster, Spot spot, Circle circle) {
    const Vec corner =
        vec_sub(raster_world(raster, (float)spot.column, (float)spot.row), circle.centre);
    const float pitch = raster->unit / COVERAGE_SIDE;
    // With a sum for each column, the compiler tests a whole row of samples at once.
    float across[COVERAGE_SIDE];
    unsigned columns[COVERAGE_SIDE] = {0}, covered = 0;
    for (int column = 0; column < COVERAGE_SIDE; column++) {
        const float x = corner.x + ((float)column + 0.5F) * pitch;
        across[column] = x * x;
    }
#pragma GCC unroll 4
    for (int row = 0; row < COVERAGE_SIDE; row++) {
        const float y = corner.y + ((float)row + 0.5F) * pitch * CELL_ASPECT;
        for (int column = 0; column < COVERAGE_SIDE; column++)
            columns[column] |= (unsigned)(across[column] + y * y < circle.radius * circle.radius)
                               << row * COVERAGE_SIDE;
    }
#pragma GCC unroll 4
    for (int column = 0; column < COVERAGE_SIDE; column++)
        covered |= columns[column] << column;
    return (Coverage)covered;
}

void raster_circle(const Raster *raster, Circle circle, Fill fill, Ink pen) {
    const Area area = raster_area(raster, box_around(circle));
    for (Spot spot = area.least;
         spot.row < area.most.row && raster_spend(raster, area.most.column - area.least.column);
         spot.row++) {
        for (spot.column = area.least.column; spot.column < area.most.column; spot.column++) {
            const Coverage covered = cover(raster, spot, circle);
            const uint32_t glyph = covered ? coverage_glyph(covered, raster->glyphs, fill) : 0;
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
        raster_put(raster, spot,
                   mosaic_glyph(mosaic_parts(under, GLYPHS_BLOCKS) | 1U << (y % 2 * 2 + x % 2),
                                GLYPHS_BLOCKS),
                   pen);
}

LineWalk line_walk(const Raster *raster, Segment line, Spot parts) {
    Vec a = raster_cells(raster, line.from), b = raster_cells(raster, line.to);
    a = vec(a.x * (float)parts.column, a.y * (float)parts.row);
    b = vec(b.x * (float)parts.column, b.y * (float)parts.row);
    const bool steep = fabsf(b.y - a.y) > fabsf(b.x - a.x);
    const Vec from = steep ? vec(a.y, a.x) : a, to = steep ? vec(b.y, b.x) : b;
    const float low = float_min(from.x, to.x), high = float_max(from.x, to.x);
    const int limit =
        steep ? parts.row * raster->clip.most.row : parts.column * raster->clip.most.column;
    const int first = int_max(float_floor(low), 0), last = int_min(float_floor(high), limit);
    return (LineWalk){.from = from,
                      .low = low,
                      .high = high,
                      .slope = high > low ? (to.y - from.y) / (to.x - from.x) : 0,
                      .next = first,
                      .last = raster_spend(raster, last - first) ? last : -1,
                      .steep = steep};
}

bool line_walk_next(LineWalk *walk) {
    if (walk->next > walk->last)
        return false;
    const int along = walk->next++;
    const float at = float_clamp((float)along + 0.5F, walk->low, walk->high);
    const float across = walk->from.y + (at - walk->from.x) * walk->slope;
    const int whole = float_floor(across);
    walk->spot = walk->steep ? (Spot){whole, along} : (Spot){along, whole};
    walk->across = across - (float)whole;
    return true;
}

void raster_line(const Raster *raster, Segment line, Ink pen) {
    const int fineness = raster->glyphs == GLYPHS_ASCII ? 1 : 2;
    const uint32_t glyph = line_glyph(vec_sub(line.to, line.from));
    for (LineWalk walk = line_walk(raster, line, (Spot){fineness, fineness});
         line_walk_next(&walk);) {
        if (fineness == 1)
            raster_put(raster, walk.spot, glyph, pen);
        else
            plot_quadrant(raster, walk.spot.column, walk.spot.row, pen);
    }
}

void raster_arc(const Raster *raster, Circle circle, float from, float sweep, uint32_t glyph,
                Ink pen) {
    const int steps =
        int_clamp(float_floor(fabsf(sweep) * circle.radius / raster->unit * 1.5F), 1, 4096);
    for (int i = 0; i <= steps && raster_spend(raster, 1); i++) {
        const Vec offset = vec_from_angle(from + sweep * (float)i / (float)steps, circle.radius);
        raster_point(raster, vec_add(circle.centre, offset), glyph, pen);
    }
}

char arrowhead(Vec ahead) {
    if (fabsf(ahead.x) >= fabsf(ahead.y))
        return ahead.x > 0 ? '>' : '<';
    return ahead.y > 0 ? 'v' : '^';
}

char plate_glyph(Vec out) {
    return (char)(fabsf(out.y) > 1.5F * fabsf(out.x) ? '=' : out.x > 0 ? ']' : '[');
}
