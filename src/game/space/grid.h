// A spatial grid: the one way in which systems find neighbours. It is filled anew each tick, and
// sorted by cell so that the cells of a row lie end to end. grid.c builds it, and grid_search.c
// and grid_pairs.c answer its questions. Each question is charged to the Work that it is given.
//
// The table of cells wraps round at its edges. Ground with no walls then needs no more cells than
// there are bodies, and a far-off body only shares a cell with others, whom a query tells apart.
#ifndef KIRIMAI_GAME_SPACE_GRID_H
#define KIRIMAI_GAME_SPACE_GRID_H

#include "base/geometry.h"
#include "ecs/entity.h"
#include "game/resources/work.h"
#include "game/rules/actor.h"

// One body in the grid: a copy of all that a query needs, so that it reads no container.
typedef struct {
    Circle circle;
    float weight, elbow_room;
    Entity entity;
    uint8_t team;
    uint8_t type; // an ActorType
    bool safe;
} Neighbour;

ARRAY_TYPE(Neighbours, neighbours, Neighbour)
ARRAY_TYPE(Floats, floats, float)
ARRAY_TYPE(TeamList, team_list, uint8_t)

// How the ground is divided into cells.
typedef struct {
    uint32_t columns, rows; // powers of two
    float cells_per_unit;
} GridTable;

// The bodies, sorted by cell. All zeros is an empty grid. A body's place is its index in `sorted`.
typedef struct {
    Neighbours added, sorted;
    Floats xs, ys, radii; // the circles of `sorted` again, to be tested four at a time
    TeamList teams; // and its teams, so that a search passes over friends without reading them
    GridTable table;
    Numbers cells;       // of each body in `added`
    Numbers order;       // for each place, the body of `added` that goes there
    Numbers starts;      // the place at which each cell begins, and then where the last ends
    Numbers block_teams; // for each block of cells, a bit for each team that has a body there
    size_t capacity;     // the bodies for which all of these have room
    float cell_size, largest_radius, largest_elbow_room;
} Grid;

bool grid_reserve(Grid *grid, size_t count);
void grid_fini(Grid *grid);
bool grid_failed(const Grid *grid);

static inline void grid_clear(Grid *grid) {
    grid->added.count = grid->sorted.count = 0;
}

static inline void grid_add(Grid *grid, Neighbour neighbour) {
    neighbours_push(&grid->added, neighbour);
}

// Makes what was added findable. Any cell size gives the same answers, but not as fast.
void grid_sort(Grid *grid, float cell_size);

static inline bool grid_is_empty(const Grid *grid) {
    return grid->sorted.count == 0;
}

// Goes through the places of a rectangle of cells, in runs: one or two for each row.
typedef struct {
    uint32_t next, end;
    uint32_t first_column, columns, row, rows_left;
    bool wrapping; // the part of this row that is past the table's edge comes next
} GridScan;

enum { GRID_BATCH = 32, GRID_PAIR_BATCH = 768, GRID_NO_TEAM = -1 };

// A search for the bodies that overlap a circle.
typedef struct {
    const Grid *grid;
    Work *work;
    Circle circle;
    int own_team; // whose bodies are left out, or GRID_NO_TEAM
    GridScan scan;
    size_t found_count;
    uint32_t found[GRID_BATCH]; // places
} GridQuery;

// Finds each body that overlaps the circle, once, in an order on which no result may depend:
//
//     GridQuery query;
//     grid_query(&query, work, grid, circle);
//     for (const Neighbour *other; (other = grid_next(&query));)
void grid_query(GridQuery *query, Work *work, const Grid *grid, Circle circle);
// The same, but only those of other teams. It costs next to nothing where there are none.
void grid_query_hostile(GridQuery *query, Work *work, const Grid *grid, Circle circle,
                        uint8_t team);

// Fetches the next batch, and returns whether it holds anything.
bool grid_refill(GridQuery *query);

static inline const Neighbour *grid_next(GridQuery *query) {
    const bool is_done = query->scan.next == query->scan.end && query->scan.rows_left == 0;
    if (query->found_count == 0 && (is_done || !grid_refill(query)))
        return NULL;
    return &query->grid->sorted.items[query->found[--query->found_count]];
}

// The fighter of another team whose centre is nearest, and inside the circle. A tie goes to the
// older. NULL when there is none.
const Neighbour *grid_nearest_hostile(Work *work, const Grid *grid, Circle circle, uint8_t team);

// A batch of pairs of bodies, by place. The first pair is repeated up to a multiple of four.
typedef struct {
    size_t count;
    uint32_t firsts[GRID_PAIR_BATCH], seconds[GRID_PAIR_BATCH];
} GridPairs;

// Is given one batch after another.
typedef void (*PairVisitor)(void *context, const GridPairs *pairs);

// Finds each pair of bodies with weight of which one reaches into the other's elbow room, once, in
// an order on which no result may depend. It gives some other pairs too, but none whose first has
// no weight. The batches bound its memory, however many bodies share a spot.
void grid_visit_pairs(Work *work, const Grid *grid, PairVisitor visit, void *context);

#endif
