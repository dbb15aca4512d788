// Picks the glyph for a cell from which parts of it a shape covers.
#ifndef KIRIMAI_VIEW_RASTER_COVERAGE_H
#define KIRIMAI_VIEW_RASTER_COVERAGE_H

#include "view/raster/raster.h"

enum { COVERAGE_SIDE = 4 };

// A bit for each of 4 x 4 sample points, row by row from the top left.
typedef uint16_t Coverage;

// 0 when too little is covered to draw anything.
uint32_t coverage_glyph(Coverage covered, Glyphs glyphs, Fill fill);

// The block character with one more quarter filled. Any other glyph counts as empty.
uint32_t quadrant_added(uint32_t glyph, int column, int row);

#endif
