#include "view/raster/coverage.h"

#include <stdlib.h>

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
