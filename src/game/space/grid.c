#include "game/space/grid.h"

#include "game/space/grid_table.h"

enum { CELLS_PER_BODY = 4 };

bool grid_reserve(Grid *grid, size_t count) {
    const size_t cells = CELLS_PER_BODY * count;
    if (count > grid->capacity && neighbours_reserve(&grid->added, count) &&
        neighbours_reserve(&grid->sorted, count) && floats_reserve(&grid->xs, count + OVERREAD) &&
        floats_reserve(&grid->ys, count + OVERREAD) &&
        floats_reserve(&grid->radii, count + OVERREAD) && team_list_reserve(&grid->teams, count) &&
        numbers_reserve(&grid->cells, count) && numbers_reserve(&grid->order, count) &&
        numbers_reserve(&grid->starts, cells + 2) &&
        numbers_reserve(&grid->block_teams, cells / BLOCK_SIDE))
        grid->capacity = count;
    return count <= grid->capacity;
}

void grid_fini(Grid *grid) {
    neighbours_fini(&grid->added);
    neighbours_fini(&grid->sorted);
    floats_fini(&grid->xs);
    floats_fini(&grid->ys);
    floats_fini(&grid->radii);
    team_list_fini(&grid->teams);
    numbers_fini(&grid->cells);
    numbers_fini(&grid->order);
    numbers_fini(&grid->starts);
    numbers_fini(&grid->block_teams);
    grid->capacity = 0;
}

bool grid_failed(const Grid *grid) {
    return grid->added.failed | grid->sorted.failed | grid->xs.failed | grid->ys.failed |
           grid->radii.failed | grid->teams.failed | grid->cells.failed | grid->order.failed |
           grid->starts.failed | grid->block_teams.failed;
}

// Notes the largest sizes, and returns the box that holds every centre.
static Box measure(Grid *grid) {
    const Neighbour *bodies = grid->added.items;
    Box box = {bodies[0].circle.centre, bodies[0].circle.centre};
    float radius = 0, elbow_room = 0;
    for (size_t i = 0; i < grid->added.count; i++) {
        box = box_with(box, bodies[i].circle.centre);
        radius = float_max(radius, bodies[i].circle.radius);
        elbow_room = float_max(elbow_room, bodies[i].elbow_room);
    }
    grid->largest_radius = radius;
    grid->largest_elbow_room = elbow_room;
    return box;
}

// The smallest table that spans the bodies, or the largest that their number allows.
static GridTable table_for(Box box, size_t body_count, float cell_size) {
    GridTable table = {1, 1, 1 / cell_size};
    const uint32_t columns = cell_along(table, box.most.x) - cell_along(table, box.least.x) + 1;
    const uint32_t rows = cell_along(table, box.most.y) - cell_along(table, box.least.y) + 1;
    while ((size_t)table.columns * table.rows * 2 <= CELLS_PER_BODY * body_count) {
        if (table.columns < columns && (table.columns <= table.rows || table.rows >= rows))
            table.columns *= 2;
        else if (table.rows < rows)
            table.rows *= 2;
        else
            break;
    }
    return table;
}

static void put_in_one_cell(Grid *grid) {
    grid->table = (GridTable){1, 1, 0};
    grid->starts.items[0] = 0;
    grid->starts.items[1] = (uint32_t)grid->added.count;
}

// A counting sort. Counts go two places up, so that after the bodies are placed, each moving its
// cell's mark on by one, starts[cell] is where the cell begins.
static void sort_by_cell(Grid *grid, Box box) {
    const GridTable table = grid->table = table_for(box, grid->added.count, grid->cell_size);
    const size_t count = grid->added.count, cell_count = (size_t)table.columns * table.rows;
    const size_t block_count = (size_t)blocks_across(table.columns) * blocks_across(table.rows);
    const Neighbour *added = grid->added.items;
    uint32_t *order = grid->order.items;
    uint32_t *cells = grid->cells.items, *starts = grid->starts.items,
             *teams = grid->block_teams.items;
    memset(starts, 0, (cell_count + 2) * sizeof *starts);
    memset(teams, 0, block_count * sizeof *teams);
    for (size_t i = 0; i < count; i++) {
        const uint32_t column = cell_along(table, added[i].circle.centre.x);
        const uint32_t row = cell_along(table, added[i].circle.centre.y);
        const uint32_t cell = cells[i] = cell_at(table, column, row);
        starts[cell + 2]++;
        teams[block_at(table, column, row)] |= team_bit(added[i].team);
    }
    uint32_t total = 0;
    for (size_t cell = 2; cell <= cell_count; cell++)
        starts[cell] = total += starts[cell];
    for (uint32_t i = 0; i < count; i++)
        order[starts[cells[i] + 1]++] = i;
}

// With no `order`, they stay as they were added.
static inline void copy_in_order(Grid *grid, const uint32_t *order) {
    const size_t count = grid->sorted.count = grid->added.count;
    const Neighbour *added = grid->added.items;
    Neighbour *sorted = grid->sorted.items;
    float *xs = grid->xs.items, *ys = grid->ys.items, *radii = grid->radii.items;
    uint8_t *teams = grid->teams.items;
    for (size_t i = 0; i < count; i++) {
        const Neighbour *body = &added[order ? order[i] : i];
        xs[i] = body->circle.centre.x;
        ys[i] = body->circle.centre.y;
        radii[i] = body->circle.radius;
        teams[i] = body->team;
        sorted[i] = *body;
    }
    memset(xs + count, 0, OVERREAD * sizeof *xs);
    memset(ys + count, 0, OVERREAD * sizeof *ys);
    memset(radii + count, 0, OVERREAD * sizeof *radii);
}

void grid_sort(Grid *grid, float cell_size) {
    if (grid->added.count == 0 || !grid_reserve(grid, grid->added.count))
        return;
    const Box box = measure(grid);
    // Pairs are found fastest when none is more than a cell apart, but one giant must not make the
    // cells huge.
    const float farthest_pair = 2 * grid->largest_radius + grid->largest_elbow_room;
    grid->cell_size = float_clamp(farthest_pair * 1.01F, cell_size, 2 * cell_size);
    if (grid->added.count <= FEW_BODIES) {
        put_in_one_cell(grid);
        copy_in_order(grid, NULL);
    } else {
        sort_by_cell(grid, box);
        copy_in_order(grid, grid->order.items);
    }
}
