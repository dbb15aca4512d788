#include "game/grid.h"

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

// Unsigned, so that it wraps.
static uint32_t cell_along(const Grid *grid, float coordinate) {
    return (uint32_t)float_floor(coordinate * grid->cells_per_unit);
}

static uint32_t cell_of(const Grid *grid, Vec point) {
    return (cell_along(grid, point.y) & (grid->rows - 1)) * grid->columns +
           (cell_along(grid, point.x) & (grid->columns - 1));
}

static uint32_t cells_across(const Grid *grid, float from, float to) {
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

GridQuery grid_query(const Grid *grid, Circle circle) {
    GridQuery query = {.circle = circle, .grid = grid};
    if (grid_is_empty(grid))
        return query;
    // A little more, for what circles_overlap() may round in a body's favour.
    const float reach = (circle.radius + grid->largest_radius) * 1.0001F;
    const Vec centre = circle.centre;
    const uint32_t columns = cells_across(grid, centre.x - reach, centre.x + reach);
    const uint32_t rows = cells_across(grid, centre.y - reach, centre.y + reach);
    query.first_column = cell_along(grid, centre.x - reach) & (grid->columns - 1);
    query.columns = columns < grid->columns ? columns : grid->columns;
    query.row = cell_along(grid, centre.y - reach);
    query.rows_left = rows < grid->rows ? rows : grid->rows;
    return query;
}

static const Neighbour *nearest_within(const Grid *grid, Circle circle, uint8_t team) {
    const Neighbour *nearest = NULL;
    float least = circle.radius * circle.radius;
    GridQuery query = grid_query(grid, circle);
    while (grid_next_run(&query)) {
        for (const Neighbour *other = query.next; other != query.end; other++) {
            if (other->team == team || other->is_shot)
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
