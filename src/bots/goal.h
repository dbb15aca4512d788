// Where the fencer wants to be: at a prize or a door, by a fallen friend, or in reach of an enemy.
#ifndef KIRIMAI_BOTS_GOAL_H
#define KIRIMAI_BOTS_GOAL_H

#include "bots/prediction.h"

// A place to go to, and the enemy to fight there, if any.
typedef struct {
    Vec place;
    const Observed *enemy;
    bool is_detour;  // the place is only a waypoint
    bool is_on_path; // it is to be walked over, and not stopped at
    bool must_leave; // the floor underfoot warns or burns, so the place is the nearest that is safe
} Goal;

// What a bot keeps off ground that warns or burns. It allows for misjudging its own place.
static inline Circle footprint_at(Vec place) {
    return (Circle){place, 8};
}

// `favourite` is the family of upgrades that the bot is building on, or NONE until it has one.
Goal goal_choose(const Prediction *prediction, int *favourite);

#endif
