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
} Goal;

// `favourite` is the family of upgrades that the bot is building on, or NONE until it has one.
Goal goal_choose(const Prediction *prediction, int *favourite);

#endif
