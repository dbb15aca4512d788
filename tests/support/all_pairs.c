// The real answers are compiled here under other names. The linker then takes this file's functions
// in place of the library's, and the systems need no switch of their own.
#include "support/all_pairs.h"

#define grid_query real_grid_query
#define grid_query_hostile real_grid_query_hostile
#define grid_refill real_grid_refill
#define grid_nearest_hostile real_grid_nearest_hostile
#define crowd_jostle real_crowd_jostle
void grid_query(GridQuery *query, Work *work, const Grid *grid, Circle circle);
void grid_query_hostile(GridQuery *query, Work *work, const Grid *grid, Circle circle,
                        uint8_t team);
bool grid_refill(GridQuery *query);
const Neighbour *grid_nearest_hostile(Work *work, const Grid *grid, Circle circle, uint8_t team);
void crowd_jostle(Crowd *crowd, Work *work, const Grid *grid, const Dice *dice);
#include "game/space/crowding.c"    // NOLINT(bugprone-suspicious-include)
#include "game/space/grid_search.c" // NOLINT(bugprone-suspicious-include)
#undef grid_query
#undef grid_query_hostile
#undef grid_refill
#undef grid_nearest_hostile
#undef crowd_jostle

static bool all_pairs;

void use_all_pairs(bool wanted) {
    all_pairs = wanted;
}

static void all_pairs_query(GridQuery *query, const Grid *grid, Circle circle, int own_team) {
    *query = (GridQuery){.grid = grid,
                         .circle = circle,
                         .own_team = own_team,
                         .scan.end = (uint32_t)grid->sorted.count};
}

static bool all_pairs_refill(GridQuery *query) {
    const Neighbour *bodies = query->grid->sorted.items;
    const Circle circle = query->circle;
    const uint32_t end = query->scan.end;
    uint32_t place = query->scan.next;
    size_t count = 0;
    for (; place < end && count < GRID_BATCH; place++)
        if (circles_overlap(bodies[place].circle, circle) && bodies[place].team != query->own_team)
            query->found[count++] = place;
    query->scan.next = place;
    query->found_count = count;
    return count > 0;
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

static void make_room(Crowding *crowding, const Neighbour *self, const Neighbour *other,
                      const Dice *dice) {
    const Vec apart = vec_sub(self->circle.centre, other->circle.centre);
    const float distance = vec_length(apart);
    const Vec away = distance < SAME_SPOT ? way_off_spot(self->entity, dice)
                                          : vec_scale(apart, 1 / (distance + SAME_SPOT));
    const float overlap = self->circle.radius + other->circle.radius - distance;
    float shove = float_max(overlap, 0) * BODY_SOFTNESS;
    if (other->team == self->team && self->elbow_room > 0) {
        shove += (overlap + self->elbow_room) * ELBOW_SOFTNESS;
        crowding->friends_ahead +=
            -vec_dot(away, crowding->walk) > HEAD_ON * vec_length(crowding->walk);
    }
    const float share = other->weight / (self->weight + other->weight);
    push_add(&crowding->push, vec_scale(away, shove * share));
}

void all_pairs_jostle(Crowd *crowd, const Grid *grid, const Dice *dice) {
    const Neighbour *bodies = grid->sorted.items, *end = bodies + grid->sorted.count;
    for (const Neighbour *self = bodies; self < end; self++) {
        if (self->weight == 0)
            continue;
        const Circle room = circle_grown(self->circle, self->elbow_room);
        for (const Neighbour *other = bodies; other < end; other++)
            if (circles_overlap(other->circle, room) && other != self && other->weight > 0)
                make_room(&crowd->items[self - bodies], self, other, dice);
    }
}

void grid_query(GridQuery *query, Work *work, const Grid *grid, Circle circle) {
    if (all_pairs)
        all_pairs_query(query, grid, circle, GRID_NO_TEAM);
    else
        real_grid_query(query, work, grid, circle);
}

void grid_query_hostile(GridQuery *query, Work *work, const Grid *grid, Circle circle,
                        uint8_t team) {
    if (all_pairs)
        all_pairs_query(query, grid, circle, team);
    else
        real_grid_query_hostile(query, work, grid, circle, team);
}

bool grid_refill(GridQuery *query) {
    return all_pairs ? all_pairs_refill(query) : real_grid_refill(query);
}

const Neighbour *grid_nearest_hostile(Work *work, const Grid *grid, Circle circle, uint8_t team) {
    return all_pairs ? all_pairs_nearest_hostile(grid, circle, team)
                     : real_grid_nearest_hostile(work, grid, circle, team);
}

void crowd_jostle(Crowd *crowd, Work *work, const Grid *grid, const Dice *dice) {
    if (all_pairs)
        all_pairs_jostle(crowd, grid, dice);
    else
        real_crowd_jostle(crowd, work, grid, dice);
}
