// Resources: state that belongs to the whole game and to no entity. Like a component type, each is
// written by systems of its own.
#ifndef KIRIMAI_GAME_RESOURCES_H
#define KIRIMAI_GAME_RESOURCES_H

#include "game/components.h"
#include "game/dice.h"
#include "game/space/ground.h"

// Who plays. Whatever must treat the heroes in a set order goes by seat.
typedef struct {
    int count;
    Entity heroes[MAX_SEATS];
    Team team; // waves and captains are counted against this side
} Seats;

// How many are alive on one side. Heroes and captains are among the fighters.
typedef struct {
    int fighters, heroes, captains;
    int pending; // fighters who are announced, and have not appeared yet
} Headcount;

// Who is alive, by team and in all.
typedef struct {
    Headcount teams[MAX_TEAMS], all;
} Census;

// All who are not on the team.
static inline Headcount census_against(const Census *census, Team team) {
    const Headcount all = census->all, own = census->teams[team];
    return (Headcount){all.fighters - own.fighters, all.heroes - own.heroes,
                       all.captains - own.captains, all.pending - own.pending};
}

// How far a wave has come.
typedef enum {
    PHASE_NO_WAVES,
    PHASE_FIGHT,
    PHASE_CHOICE, // pick-ups lie on the floor
    PHASE_OVER,
} Phase;

// The wave that is being played.
typedef struct {
    int number; // from 1, or 0 in a game without waves
    const WaveRules *rules;
    Phase phase;
    int phase_ticks;
    int total, at_once, scale;
    int arrived, arriving; // before this tick, and on it
    int ticks_to_arrival;
    int prizes[MAX_SEATS]; // what each hero took, or PICKUP_NOTHING
} Wave;

static inline bool wave_was_just_cleared(const Wave *wave) {
    return wave->phase == PHASE_CHOICE && wave->phase_ticks == 0;
}

// What one seat has earned. The streak counts kills since its hero was last hit.
typedef struct {
    int64_t points;
    int streak, kills;
} Score;

static inline int score_multiplier(const Score *score, const GameRules *rules) {
    if (rules->streak_step == 0)
        return 1;
    return int_min(1 + score->streak / rules->streak_step, rules->streak_most);
}

// Whether a game is over, and how.
typedef enum { OUTCOME_RUNNING, OUTCOME_WON, OUTCOME_LOST } Outcome;

// How the game stands.
typedef struct {
    Outcome outcome;
    const ActorRules *killers[MAX_SEATS]; // what felled each hero, or NULL
} Verdict;

#endif
