// The real grid is compiled here under other names. The linker then takes this file's functions in
// place of the library's, and the systems need no switch of their own.
#define grid_query real_grid_query
#define grid_nearest_hostile real_grid_nearest_hostile
#include "game/space/grid.c" // NOLINT(bugprone-suspicious-include)
#undef grid_query
#undef grid_nearest_hostile

#include "support/all_pairs.h"

void grid_query(GridQuery *query, const Grid *grid, Circle circle);
const Neighbour *grid_nearest_hostile(const Grid *grid, Circle circle, uint8_t team);

static bool all_pairs;

void use_all_pairs(bool wanted) {
    all_pairs = wanted;
}

void all_pairs_query(GridQuery *query, const Grid *grid, Circle circle) {
    const Neighbours *all = &grid->sorted;
    query->circle = circle;
    query->scan =
        all->count ? (GridScan){.next = all->items, .end = all->items + all->count} : (GridScan){0};
    query->found_count = 0;
}

const Neighbour *all_pairs_nearest_hostile(const Grid *grid, Circle circle, uint8_t team) {
    const Neighbour *nearest = NULL;
    float least = circle.radius * circle.radius;
    for (size_t i = 0; i < grid->sorted.count; i++) {
        const Neighbour *other = &grid->sorted.items[i];
        const float squared = vec_distance_squared(other->circle.centre, circle.centre);
        if (squared > least || other->team == team || other->type != TYPE_FIGHTER)
            continue;
        if (squared < least || (nearest && entity_is_older(other->entity, nearest->entity))) {
            nearest = other;
            least = squared;
        }
    }
    return nearest;
}

void grid_query(GridQuery *query, const Grid *grid, Circle circle) {
    (all_pairs ? all_pairs_query : real_grid_query)(query, grid, circle);
}

const Neighbour *grid_nearest_hostile(const Grid *grid, Circle circle, uint8_t team) {
    return all_pairs ? all_pairs_nearest_hostile(grid, circle, team)
                     : real_grid_nearest_hostile(grid, circle, team);
}
