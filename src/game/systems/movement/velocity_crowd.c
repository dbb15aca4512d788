// How bodies make room for each other. space/crowding.h has the rule for a pair of them.
#include "game/systems/movement.h"

#define FASTEST_PUSH 3.0F // units a tick
// A share of the walk. Not 0, or two who face each other would wait for ever.
#define QUEUEING_SPEED 0.15F

void crowd_from_bodies(Crowd *crowd, const Grid *grid, const Velocities *velocities,
                       const Dice *dice) {
    crowd->count = crowd_reserve(crowd, grid->sorted.count) ? grid->sorted.count : 0;
    for (size_t place = 0; place < crowd->count; place++) {
        const Neighbour *body = &grid->sorted.items[place];
        crowding_begin(&crowd->items[place], body, velocities_find(velocities, body->entity));
    }
    if (crowd->count > 1)
        crowd_jostle(crowd, grid, dice);
}

void velocity_from_crowd(Velocities *velocities, const Crowd *crowd, const Grid *grid) {
    // A table, as a branch on who is queued cannot be predicted.
    static const float speeds[] = {[false] = 1, [true] = QUEUEING_SPEED};
    for (size_t place = 0; place < crowd->count; place++) {
        const Crowding *crowding = &crowd->items[place];
        if (crowding->can_move)
            *velocities_edit(velocities, grid->sorted.items[place].entity) =
                vec_add(vec_scale(crowding->walk, speeds[crowding->friends_ahead > 0]),
                        vec_at_most(push_total(crowding->push), FASTEST_PUSH));
    }
}
