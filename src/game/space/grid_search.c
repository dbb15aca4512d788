// The questions that a sorted grid answers. Each is charged by the bodies in the cells that it
// covers, and never by how they are tested, so every machine counts the same work.
#include "game/space/grid_table.h"

static inline bool has_one_cell(const Grid *grid) {
    return grid->table.columns * grid->table.rows == 1;
}

// Covers every centre within `distance` of the point.
LANES_INLINE GridScan scan_around(const Grid *grid, Vec point, float distance) {
    if (grid_is_empty(grid))
        return (GridScan){0};
    if (has_one_cell(grid))
        return (GridScan){.columns = 1, .rows_left = 1};
    const GridTable table = grid->table;
    const Box box = box_around((Circle){point, distance * MARGIN});
    const uint32_t column = cell_along(table, box.least.x), row = cell_along(table, box.least.y);
    const uint32_t columns = cell_along(table, box.most.x) - column + 1;
    const uint32_t rows = cell_along(table, box.most.y) - row + 1;
    return (GridScan){.first_column = column & (table.columns - 1),
                      .columns = columns < table.columns ? columns : table.columns,
                      .row = row,
                      .rows_left = rows < table.rows ? rows : table.rows};
}

// The same, or nothing if the blocks at its corners cover it and hold no team but this one.
LANES_INLINE GridScan scan_for_hostiles(const Grid *grid, Vec point, float distance, uint8_t team) {
    const GridScan scan = scan_around(grid, point, distance);
    if (scan.rows_left == 0 || scan.rows_left > BLOCK_SIDE + 1 || scan.columns > BLOCK_SIDE + 1 ||
        team >= MAX_TEAMS || has_one_cell(grid))
        return scan;
    const uint32_t left = scan.first_column, right = left + scan.columns - 1;
    const uint32_t top = scan.row, bottom = top + scan.rows_left - 1;
    const uint32_t *teams = grid->block_teams.items;
    const uint32_t present =
        teams[block_at(grid->table, left, top)] | teams[block_at(grid->table, right, top)] |
        teams[block_at(grid->table, left, bottom)] | teams[block_at(grid->table, right, bottom)];
    return present & ~team_bit(team) ? scan : (GridScan){0};
}

LANES_INLINE bool scan_next_run(GridScan *scan, Work *work, const Grid *grid) {
    if (scan->rows_left == 0)
        return false;
    const uint32_t columns = grid->table.columns;
    const uint32_t *starts = grid->starts.items + cell_at(grid->table, 0, scan->row);
    uint32_t from = scan->first_column, to = from + scan->columns;
    if (scan->wrapping) {
        from = 0;
        to -= columns;
    }
    scan->wrapping = to > columns;
    scan->next = starts[from];
    scan->end = starts[scan->wrapping ? columns : to];
    scan->row += !scan->wrapping;
    scan->rows_left -= !scan->wrapping;
    if (work_charge(work, scan->end - scan->next + 1))
        return true;
    *scan = (GridScan){0};
    return false;
}

void grid_query(GridQuery *query, Work *work, const Grid *grid, Circle circle) {
    query->grid = grid;
    query->work = work;
    query->circle = circle;
    query->own_team = GRID_NO_TEAM;
    query->scan = scan_around(grid, circle.centre, circle.radius + grid->largest_radius);
    query->found_count = 0;
}

void grid_query_hostile(GridQuery *query, Work *work, const Grid *grid, Circle circle,
                        uint8_t team) {
    query->grid = grid;
    query->work = work;
    query->circle = circle;
    query->own_team = team;
    query->scan =
        scan_for_hostiles(grid, circle.centre, circle.radius + grid->largest_radius, team);
    query->found_count = 0;
}

static inline size_t list_overlapping(GridQuery *query) {
    const CircleArrays circles = grid_circles(query->grid);
    const Circle circle = query->circle;
    GridScan scan = query->scan;
    size_t count = 0;
    while (count + LANES <= GRID_BATCH &&
           (scan.next != scan.end || scan_next_run(&scan, query->work, query->grid))) {
        const uint32_t left = scan.end - scan.next;
        const unsigned bits = lanes_overlap(circles, scan.next, circle) & lowest_bits(left, LANES);
        count += lanes_list(query->found + count, scan.next, bits);
        scan.next += left < LANES ? left : LANES;
    }
    query->scan = scan;
    return count;
}

bool grid_refill(GridQuery *query) {
    size_t listed, kept = 0;
    do {
        listed = list_overlapping(query);
        for (size_t i = 0; i < listed; i++) {
            const uint32_t place = query->found[kept] = query->found[i];
            kept += query->grid->teams.items[place] != query->own_team;
        }
    } while (kept == 0 && listed + LANES > GRID_BATCH);
    query->found_count = kept;
    return kept > 0;
}

// The bits of floats that are not negative are in their order, so one integer orders by distance
// and then by age, and the least can be kept without a branch.
static inline uint64_t rank_of(float squared, uint32_t generation) {
    uint32_t bits;
    memcpy(&bits, &squared, sizeof bits);
    return (uint64_t)bits << 32 | generation;
}

static const Neighbour *nearest_within(Work *work, const Grid *grid, Circle circle, uint8_t team) {
    const uint64_t limit = rank_of(circle.radius * circle.radius, 0);
    uint64_t least = limit;
    uint32_t nearest = 0;
    GridScan scan = scan_for_hostiles(grid, circle.centre, circle.radius, team);
    while (scan_next_run(&scan, work, grid)) {
        for (uint32_t place = scan.next; place != scan.end; place++) {
            const Neighbour *other = &grid->sorted.items[place];
            const bool is_passed_over = (other->team == team) | (other->type != TYPE_FIGHTER);
            const uint64_t rank = rank_of(vec_distance_squared(other->circle.centre, circle.centre),
                                          other->entity.generation) |
                                  -(uint64_t)is_passed_over;
            nearest ^= (nearest ^ place) & -(uint32_t)(rank < least);
            least = rank < least ? rank : least;
        }
    }
    return least < limit ? &grid->sorted.items[nearest] : NULL;
}

// In a crowd the answer is close by, so it looks there first.
const Neighbour *grid_nearest_hostile(Work *work, const Grid *grid, Circle circle, uint8_t team) {
    if (grid_is_empty(grid))
        return NULL;
    Circle near = {circle.centre, grid->cell_size};
    while (near.radius * 2 < circle.radius && !has_one_cell(grid)) {
        const Neighbour *nearest = nearest_within(work, grid, near, team);
        if (nearest)
            return nearest;
        near.radius *= 3;
    }
    return nearest_within(work, grid, circle, team);
}
