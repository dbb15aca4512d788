// Picks the glyph for a cell from which parts of it a shape covers.
#ifndef KIRIMAI_VIEW_RASTER_COVERAGE_H
#define KIRIMAI_VIEW_RASTER_COVERAGE_H

#include "view/raster/raster.h"

enum { COVERAGE_SIDE = 4 };

// A bit for each of 4 x 4 sample points, row by row from the top left.
typedef uint16_t Coverage;

// 0 when too little is covered to draw anything.
uint32_t coverage_glyph(Coverage covered, Glyphs glyphs, Fill fill);

// Between a block or sextant character and its parts: a bit for each, in rows of two from the top
// left. Any other character has no parts.
uint32_t mosaic_glyph(unsigned parts, Glyphs glyphs);
unsigned mosaic_parts(uint32_t glyph, Glyphs glyphs);

#endif
