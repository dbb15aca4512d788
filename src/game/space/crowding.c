// Each pair is worked out once, for both of its bodies, and four pairs at a time.
#include "game/space/crowding.h"

#include "game/space/lanes.h"

_Static_assert(offsetof(Neighbour, weight) == 3 * sizeof(float) &&
                   offsetof(Crowding, team) == 3 * sizeof(float),
               "each of these begins with four floats");

typedef struct {
    Crowding *crowdings;
    const Neighbour *bodies;
    const Dice *dice;
} Jostle;

// One side of four pairs.
typedef struct {
    Float4 x, y, radius, weight;
    Float4 walk_x, walk_y, elbow_room, team;
} Bodies;

// Four directions, each of length 1.
typedef struct {
    Float4 x, y;
} Ways;

// What four pairs do to one side. The push is in the steps of a Push.
typedef struct {
    Int4 x, y, queued;
} Shoves;

LANES_INLINE Bodies load_bodies(const Jostle *jostle, const uint32_t *places) {
    const Neighbour *bodies = jostle->bodies;
    const Crowding *crowdings = jostle->crowdings;
    Bodies four = {float4_load(&bodies[places[0]]),    float4_load(&bodies[places[1]]),
                   float4_load(&bodies[places[2]]),    float4_load(&bodies[places[3]]),
                   float4_load(&crowdings[places[0]]), float4_load(&crowdings[places[1]]),
                   float4_load(&crowdings[places[2]]), float4_load(&crowdings[places[3]])};
    float4_transpose(&four.x, &four.y, &four.radius, &four.weight);
    float4_transpose(&four.walk_x, &four.walk_y, &four.elbow_room, &four.team);
    return four;
}

// Two on one spot have no way apart, so each lane whose bit is set gets a rolled one.
static Ways off_spots(Ways ways, unsigned lanes, const Jostle *jostle, const uint32_t *places) {
    for (int lane = 0; lane < LANES; lane++) {
        if (!(lanes >> lane & 1))
            continue;
        Vec *way = &jostle->crowdings[places[lane]].way_off_spot;
        if (way->x == 0 && way->y == 0)
            *way = way_off_spot(jostle->bodies[places[lane]].entity, jostle->dice);
        ways.x[lane] = way->x;
        ways.y[lane] = way->y;
    }
    return ways;
}

// The rules keep a radius and an elbow room within 1,000, so one push fits in an int.
LANES_INLINE Shoves shoves_on(const Bodies *self, const Bodies *other, Ways away, Float4 squared,
                              Float4 overlap) {
    const Float4 reach = other->radius + (self->radius + self->elbow_room);
    const Int4 crowds = squared < reach * reach;
    const Int4 keeps_room = crowds & (other->team == self->team) & (self->elbow_room > 0);
    const Float4 shove = (overlap + float4_abs(overlap)) * (BODY_SOFTNESS / 2) +
                         float4_where(keeps_room, (overlap + self->elbow_room) * ELBOW_SOFTNESS);
    const Float4 share = shove * (other->weight / (self->weight + other->weight));
    const Float4 speed = float4_sqrt(self->walk_x * self->walk_x + self->walk_y * self->walk_y);
    const Float4 approach = -(away.x * self->walk_x + away.y * self->walk_y);
    return (Shoves){float4_truncate(float4_where(crowds, away.x * share * PUSH_STEPS)),
                    float4_truncate(float4_where(crowds, away.y * share * PUSH_STEPS)),
                    keeps_room & (other->weight > 0) & (approach > HEAD_ON * speed)};
}

// What each pair of a batch does to one side.
typedef struct {
    int32_t xs[GRID_PAIR_BATCH], ys[GRID_PAIR_BATCH], queued[GRID_PAIR_BATCH];
} ShoveArrays;

LANES_INLINE void store_shoves(ShoveArrays *arrays, size_t at, Shoves shoves) {
    int4_store(arrays->xs + at, shoves.x);
    int4_store(arrays->ys + at, shoves.y);
    int4_store(arrays->queued + at, -shoves.queued);
}

LANES_INLINE void add_shoves(Crowding *crowdings, const uint32_t *places, const ShoveArrays *shoves,
                             size_t count) {
    for (size_t i = 0; i < count; i++) {
        Crowding *crowding = &crowdings[places[i]];
        crowding->push.x += shoves->xs[i];
        crowding->friends_ahead += shoves->queued[i];
        crowding->push.y += shoves->ys[i];
    }
}

static void jostle_pairs(void *context, const GridPairs *pairs) {
    const Jostle jostle = *(const Jostle *)context;
    const size_t count = pairs->count;
    ShoveArrays on_firsts, on_seconds;
    for (size_t i = 0; i < count; i += LANES) {
        const uint32_t *firsts = pairs->firsts + i, *seconds = pairs->seconds + i;
        const Bodies a = load_bodies(&jostle, firsts), b = load_bodies(&jostle, seconds);
        const Float4 x = a.x - b.x, y = a.y - b.y, squared = x * x + y * y;
        const Float4 distance = float4_sqrt(squared), overlap = a.radius + b.radius - distance;
        const Float4 to_unit = 1 / (distance + SAME_SPOT);
        Ways away_for_a = {x * to_unit, y * to_unit}, away_for_b = {-away_for_a.x, -away_for_a.y};
        const unsigned stacked = mask_bits(distance < SAME_SPOT);
        if (__builtin_expect(stacked != 0, 0)) {
            away_for_a = off_spots(away_for_a, stacked, context, firsts);
            away_for_b = off_spots(away_for_b, stacked, context, seconds);
        }
        store_shoves(&on_firsts, i, shoves_on(&a, &b, away_for_a, squared, overlap));
        store_shoves(&on_seconds, i, shoves_on(&b, &a, away_for_b, squared, overlap));
    }
    add_shoves(jostle.crowdings, pairs->firsts, &on_firsts, count);
    add_shoves(jostle.crowdings, pairs->seconds, &on_seconds, count);
}

void crowd_jostle(Crowd *crowd, Work *work, const Grid *grid, const Dice *dice) {
    grid_visit_pairs(work, grid, jostle_pairs, &(Jostle){crowd->items, grid->sorted.items, dice});
}
