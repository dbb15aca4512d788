// How the bodies in a grid make room for each other.
//
// A body with weight is pushed away from each that reaches into its elbow room: hard by one that it
// overlaps, and gently by a friend. The lighter of two gives way more. It is queued if it walks
// straight at such a friend. tests/support/all_pairs.c has the same rule for one body at a time.
#ifndef KIRIMAI_GAME_SPACE_CROWDING_H
#define KIRIMAI_GAME_SPACE_CROWDING_H

#include "base/trig.h"
#include "game/resources/dice.h"
#include "game/space/grid.h"

#define PUSH_STEPS 1024.0F

// A sum of pushes, kept in whole steps. Floats would add up differently in each order of the
// neighbours, and a faster grid would then break every recording. All zeros is no push.
typedef struct {
    int64_t x, y;
} Push;

static inline void push_add(Push *push, Vec part) {
    push->x += float_truncate(part.x * PUSH_STEPS);
    push->y += float_truncate(part.y * PUSH_STEPS);
}

static inline Vec push_total(Push push) {
    return vec((float)push.x / PUSH_STEPS, (float)push.y / PUSH_STEPS);
}

// The share of an overlap that is undone each tick. Under 1, so that a crowd settles.
#define BODY_SOFTNESS 0.5F
#define ELBOW_SOFTNESS 0.03F
// The cosine of the widest angle at which a walk is straight at someone.
#define HEAD_ON 0.7F
#define SAME_SPOT 0.001F

// How one body is crowded.
typedef struct {
    Vec walk;
    float elbow_room, team; // here so that one load fetches them with the walk
    Push push;
    Vec way_off_spot;      // zero until it is needed
    int32_t friends_ahead; // it is queued behind them
    bool can_move;
} Crowding;

// By place in the grid.
ARRAY_TYPE(Crowd, crowd, Crowding)

// `walk` is NULL for a body that has no velocity.
static inline void crowding_begin(Crowding *crowding, const Neighbour *body, const Vec *walk) {
    *crowding = (Crowding){.elbow_room = body->elbow_room, .team = body->team};
    if (walk) {
        crowding->walk = *walk;
        crowding->can_move = body->weight > 0;
    }
}

// Two on one spot have no way away from each other, so each rolls one.
static inline Vec way_off_spot(Entity entity, const Dice *dice) {
    return vec_from_angle(TURN * random_share(dice_roll_for(dice, ROLL_UNSTACK, entity)), 1);
}

// Fills in `push` and `friends_ahead` for each body with weight. Call crowding_begin on each first.
void crowd_jostle(Crowd *crowd, Work *work, const Grid *grid, const Dice *dice);

#endif
