// How bodies make room for each other.
#include "base/trig.h"
#include "game/space/push.h"
#include "game/systems/movement.h"

// The share of an overlap that is undone each tick. Under 1, so that a crowd settles.
#define BODY_SOFTNESS 0.5F
#define ELBOW_SOFTNESS 0.03F
#define FASTEST_PUSH 3.0F
// Not 0, or two who face each other would wait for ever.
#define QUEUEING_SPEED 0.15F

typedef struct {
    Push push;
    bool queued; // a friend stands in its way
} Crowding;

// It uses arithmetic in place of branches, which a crowd makes unpredictable. It meets itself among
// its neighbours, and that adds nothing, as there is no way away from oneself.
static Crowding crowding_of(const Neighbour *self, Velocity walk, const Grid *grid,
                            const Dice *dice) {
    const float same_spot = 0.001F, head_on = 0.7F * vec_length(walk);
    Crowding crowding = {{0, 0}, false};
    GridQuery query;
    grid_query(&query, grid, circle_grown(self->circle, self->elbow_room));
    for (const Neighbour *other; (other = grid_next(&query));) {
        const Vec apart = vec_sub(self->circle.centre, other->circle.centre);
        const float distance = vec_length(apart);
        Vec away = vec_scale(apart, 1 / (distance + same_spot));
        if (distance + (float)(other == self) < same_spot)
            away = vec_from_angle(
                TURN * random_share(dice_roll_for(dice, ROLL_UNSTACK, self->entity)), 1);
        const float overlap = self->circle.radius + other->circle.radius - distance;
        const bool keeps_room = (other->team == self->team) & (self->elbow_room > 0);
        const float shove = (overlap + fabsf(overlap)) * (BODY_SOFTNESS / 2) +
                            (overlap + self->elbow_room) * ELBOW_SOFTNESS * (float)keeps_room;
        const float share = other->weight / (self->weight + other->weight);
        push_add(&crowding.push, vec_scale(away, shove * share));
        crowding.queued |= keeps_room & (other->weight > 0) & (-vec_dot(away, walk) > head_on);
    }
    return crowding;
}

// It goes in the grid's order, where each query finds the last one's cells still in the cache.
void velocity_from_crowd(Velocities *velocities, const Grid *grid, const Dice *dice) {
    for (size_t i = 0; i < grid->sorted.count; i++) {
        const Neighbour *self = &grid->sorted.items[i];
        if (self->weight == 0 || !velocities_has(velocities, self->entity))
            continue;
        Velocity *velocity = velocities_edit(velocities, self->entity);
        const Crowding crowding = crowding_of(self, *velocity, grid, dice);
        *velocity = vec_add(vec_scale(*velocity, crowding.queued ? QUEUEING_SPEED : 1),
                            vec_at_most(push_total(crowding.push), FASTEST_PUSH));
    }
}
