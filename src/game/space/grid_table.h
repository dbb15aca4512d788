// Where a point falls in the grid's table. Only the grid's own files need this.
#ifndef KIRIMAI_GAME_SPACE_GRID_TABLE_H
#define KIRIMAI_GAME_SPACE_GRID_TABLE_H

#include "game/space/grid.h"
#include "game/space/lanes.h"

enum {
    FEW_BODIES = 31, // these share one cell, since testing them all costs less than sorting them
    BLOCK_SIDE = 4,  // in cells
    OVERREAD = 8,    // how far past the last body a search may load, and ignore, a circle
};

// A search reaches this much further, for what a test of distance may round in a body's favour.
#define MARGIN 1.0001F

// Nearer than this, a plain cast does what float_truncate does, and is faster.
#define FARTHEST_CELL 1e8F

static inline CircleArrays grid_circles(const Grid *grid) {
    return (CircleArrays){grid->xs.items, grid->ys.items, grid->radii.items};
}

// A column or a row. It is unsigned, so that it wraps. Truncating makes the cell at 0 twice as
// wide, which does no harm.
static inline uint32_t cell_along(GridTable table, float coordinate) {
    const float cell = coordinate * table.cells_per_unit;
    return (uint32_t)(__builtin_expect(fabsf(cell) < FARTHEST_CELL, 1) ? (int)cell
                                                                       : float_truncate(cell));
}

static inline uint32_t cell_at(GridTable table, uint32_t column, uint32_t row) {
    return (row & (table.rows - 1)) * table.columns + (column & (table.columns - 1));
}

static inline uint32_t blocks_across(uint32_t cells) {
    return (cells + BLOCK_SIDE - 1) / BLOCK_SIDE;
}

static inline uint32_t block_at(GridTable table, uint32_t column, uint32_t row) {
    return (row & (table.rows - 1)) / BLOCK_SIDE * blocks_across(table.columns) +
           (column & (table.columns - 1)) / BLOCK_SIDE;
}

_Static_assert(MAX_TEAMS < 32, "each team needs a bit, and scenery takes the last");

static inline uint32_t team_bit(uint8_t team) {
    return (uint32_t)1 << team % 32;
}

#endif
