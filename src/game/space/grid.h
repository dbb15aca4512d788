// A spatial grid: the one way in which systems find neighbours. It is filled anew each tick, and
// sorted by cell so that the cells of a row lie end to end.
//
// The table of cells wraps round at its edges. Ground with no walls then needs no more cells than
// there are bodies, and a far-off body only shares a cell with others, whom a query tells apart.
#ifndef KIRIMAI_GAME_SPACE_GRID_H
#define KIRIMAI_GAME_SPACE_GRID_H

#include "base/geometry.h"
#include "ecs/entity.h"
#include "game/rules/actor.h"
#include "game/work.h"

// One body in the grid: a copy of all that a query needs, so that it reads no container.
typedef struct {
    Circle circle;
    Entity entity;
    float weight, elbow_room;
    uint8_t team;
    uint8_t type; // an ActorType
    bool safe;
} Neighbour;

ARRAY_TYPE(Neighbours, neighbours, Neighbour)

// The bodies, sorted by cell. All zeros is an empty grid.
typedef struct {
    Neighbours added, sorted;
    Numbers starts;         // where each cell begins in `sorted`, and then where the last ends
    uint32_t columns, rows; // powers of two
    float cell_size, cells_per_unit;
    float largest_radius;
    Work *work; // that searches are charged to, or NULL
} Grid;

// Goes through the bodies of a block of cells, in runs: one or two for each row.
typedef struct {
    const Neighbour *next, *end;
    const Grid *grid;
    uint32_t first_column, columns, row, rows_left;
    bool wrapping; // the part of this row that is past the table's edge comes next
} GridScan;

enum { GRID_BATCH = 32 };

// A search for the bodies that overlap a circle.
typedef struct {
    Circle circle;
    GridScan scan;
    const Neighbour *found[GRID_BATCH];
    size_t found_count;
} GridQuery;

bool grid_reserve(Grid *grid, size_t count);
void grid_fini(Grid *grid);
bool grid_failed(const Grid *grid);

void grid_clear(Grid *grid);
// Makes what was added findable. Any cell size gives the same answers, but not as fast.
void grid_sort(Grid *grid, float cell_size);

static inline void grid_add(Grid *grid, Neighbour neighbour) {
    neighbours_push(&grid->added, neighbour);
}

// Returns whether the tick can afford it.
static inline bool grid_charge(const Grid *grid, int64_t steps) {
    return !grid->work || (grid->work->steps_left -= steps) >= 0;
}

static inline bool grid_is_empty(const Grid *grid) {
    return grid->sorted.count == 0;
}

// Finds each body that overlaps the circle, once, in an order on which no result may depend:
//
//     GridQuery query;
//     grid_query(&query, grid, circle);
//     for (const Neighbour *other; (other = grid_next(&query));)
void grid_query(GridQuery *query, const Grid *grid, Circle circle);

// Fetches the next batch, and returns whether it holds anything.
bool grid_refill(GridQuery *query);

static inline const Neighbour *grid_next(GridQuery *query) {
    return query->found_count > 0 || grid_refill(query) ? query->found[--query->found_count] : NULL;
}

// The fighter of another team whose centre is nearest, and inside the circle. A tie goes to the
// older. NULL when there is none.
const Neighbour *grid_nearest_hostile(const Grid *grid, Circle circle, uint8_t team);

#endif
