#include "game/space/grid.h"

#include <string.h>

enum { CELLS_PER_BODY = 4 };

bool grid_reserve(Grid *grid, size_t count) {
    return neighbours_reserve(&grid->added, count) && neighbours_reserve(&grid->sorted, count) &&
           numbers_reserve(&grid->starts, CELLS_PER_BODY * count + 2);
}

void grid_fini(Grid *grid) {
    neighbours_fini(&grid->added);
    neighbours_fini(&grid->sorted);
    numbers_fini(&grid->starts);
}

bool grid_failed(const Grid *grid) {
    return grid->added.failed || grid->sorted.failed || grid->starts.failed;
}

void grid_clear(Grid *grid) {
    grid->added.count = 0;
    grid->sorted.count = 0;
}

// Unsigned, so that it wraps. Truncating makes the cell at 0 twice as wide, which does no harm.
static inline uint32_t cell_along(const Grid *grid, float coordinate) {
    return (uint32_t)float_truncate(coordinate * grid->cells_per_unit);
}

static inline uint32_t cell_of(const Grid *grid, Vec point) {
    return (cell_along(grid, point.y) & (grid->rows - 1)) * grid->columns +
           (cell_along(grid, point.x) & (grid->columns - 1));
}

static inline uint32_t cells_across(const Grid *grid, float from, float to) {
    return cell_along(grid, to) - cell_along(grid, from) + 1;
}

static void fit_table(Grid *grid) {
    const Neighbour *bodies = grid->added.items;
    Box box = {bodies[0].circle.centre, bodies[0].circle.centre};
    float largest = 0;
    for (size_t i = 0; i < grid->added.count; i++) {
        const Circle circle = bodies[i].circle;
        box = box_with(box, circle.centre);
        largest = float_max(largest, circle.radius);
    }
    grid->largest_radius = largest;

    const uint32_t columns = cells_across(grid, box.least.x, box.most.x);
    const uint32_t rows = cells_across(grid, box.least.y, box.most.y);
    grid->columns = grid->rows = 1;
    while ((size_t)grid->columns * grid->rows * 2 <= CELLS_PER_BODY * grid->added.count) {
        if (grid->columns < columns && (grid->columns <= grid->rows || grid->rows >= rows))
            grid->columns *= 2;
        else if (grid->rows < rows)
            grid->rows *= 2;
        else
            break;
    }
}

// A counting sort. Counts go two places up, so that after the bodies are placed, each moving its
// cell's mark on by one, starts[cell] is where the cell begins.
void grid_sort(Grid *grid, float cell_size) {
    const size_t count = grid->added.count;
    if (count == 0 || !grid_reserve(grid, count))
        return;
    grid->cell_size = cell_size;
    grid->cells_per_unit = 1 / cell_size;
    fit_table(grid);

    const size_t cells = (size_t)grid->columns * grid->rows;
    const Neighbour *added = grid->added.items;
    uint32_t *starts = grid->starts.items;
    memset(starts, 0, (cells + 2) * sizeof *starts);
    for (size_t i = 0; i < count; i++)
        starts[cell_of(grid, added[i].circle.centre) + 2]++;
    for (size_t cell = 2; cell <= cells; cell++)
        starts[cell] += starts[cell - 1];
    for (size_t i = 0; i < count; i++)
        grid->sorted.items[starts[cell_of(grid, added[i].circle.centre) + 1]++] = added[i];
    grid->sorted.count = count;
}

// Covers every centre within `distance` of the point.
static inline GridScan scan_around(const Grid *grid, Vec point, float distance) {
    if (grid_is_empty(grid))
        return (GridScan){0};
    // A little more, for what a test of distance may round in a body's favour.
    const float reach = distance * 1.0001F;
    const uint32_t columns = cells_across(grid, point.x - reach, point.x + reach);
    const uint32_t rows = cells_across(grid, point.y - reach, point.y + reach);
    return (GridScan){.grid = grid,
                      .first_column = cell_along(grid, point.x - reach) & (grid->columns - 1),
                      .columns = columns < grid->columns ? columns : grid->columns,
                      .row = cell_along(grid, point.y - reach),
                      .rows_left = rows < grid->rows ? rows : grid->rows};
}

static inline bool scan_next_run(GridScan *scan) {
    if (scan->rows_left == 0)
        return false;
    const Grid *grid = scan->grid;
    const uint32_t *starts =
        grid->starts.items + (size_t)(scan->row & (grid->rows - 1)) * grid->columns;
    uint32_t from = scan->first_column, to = from + scan->columns;
    if (scan->wrapping) {
        from = 0;
        to -= grid->columns;
    }
    scan->wrapping = to > grid->columns;
    scan->next = grid->sorted.items + starts[from];
    scan->end = grid->sorted.items + starts[scan->wrapping ? grid->columns : to];
    scan->row += !scan->wrapping;
    scan->rows_left -= !scan->wrapping;
    if (grid_charge(grid, scan->end - scan->next + 1))
        return true;
    *scan = (GridScan){0};
    return false;
}

void grid_query(GridQuery *query, const Grid *grid, Circle circle) {
    query->circle = circle;
    query->scan = scan_around(grid, circle.centre, circle.radius + grid->largest_radius);
    query->found_count = 0;
}

// Whether a body overlaps is a coin toss, and a branch on it would be mispredicted half the time.
// So every body is written down, and only the count depends on the test.
bool grid_refill(GridQuery *query) {
    const Circle circle = query->circle;
    GridScan scan = query->scan;
    size_t count = 0;
    do {
        for (; scan.next != scan.end && count < GRID_BATCH; scan.next++) {
            query->found[count] = scan.next;
            count += circles_overlap(scan.next->circle, circle);
        }
    } while (count < GRID_BATCH && scan_next_run(&scan));
    query->scan = scan;
    query->found_count = count;
    return count > 0;
}

static const Neighbour *nearest_within(const Grid *grid, Circle circle, uint8_t team) {
    const Neighbour *nearest = NULL;
    float least = circle.radius * circle.radius;
    GridScan scan = scan_around(grid, circle.centre, circle.radius);
    while (scan_next_run(&scan)) {
        for (const Neighbour *other = scan.next; other != scan.end; other++) {
            if (other->team == team || other->type != TYPE_FIGHTER)
                continue;
            const float squared = vec_distance_squared(other->circle.centre, circle.centre);
            if (squared < least ||
                (nearest && squared == least && entity_is_older(other->entity, nearest->entity))) {
                nearest = other;
                least = squared;
            }
        }
    }
    return nearest;
}

// In a crowd the answer is close by, so it looks there first.
const Neighbour *grid_nearest_hostile(const Grid *grid, Circle circle, uint8_t team) {
    if (grid_is_empty(grid))
        return NULL;
    Circle near = {circle.centre, grid->cell_size};
    while (near.radius * 2 < circle.radius) {
        const Neighbour *nearest = nearest_within(grid, near, team);
        if (nearest)
            return nearest;
        near.radius *= 3;
    }
    return nearest_within(grid, circle, team);
}
