// The bound on one tick, so that no rules file or recording can hang the program or fill the
// memory. Work is counted and not timed, so a game stops at the same tick on every machine. A step
// is about what it costs to compare two bodies. kirimai-rules(5) states these limits.
#ifndef KIRIMAI_GAME_RESOURCES_WORK_H
#define KIRIMAI_GAME_RESOURCES_WORK_H

#include <stdbool.h>
#include <stdint.h>

enum {
    MAX_STEPS = 200000000,
    STEPS_FOR_A_HIT = 400,
    MAX_QUEUED = 250000, // births, and likewise the effects of triggers, and changes
    MAX_HIT_COOLDOWNS = 2000000,
    MAX_ENTITIES = 1200000,
    MAX_ENTITIES_ON_A_STAGE = 20000, // since each may search the map for its way
};

// The steps that this tick may still take. It is a gauge and no part of the game: once it is below
// 0, searches find nothing, so the tick ends quickly and the game stops with an error.
typedef struct {
    int64_t steps_left;
} Work;

// Returns whether the tick can afford it.
static inline bool work_charge(Work *work, int64_t steps) {
    return (work->steps_left -= steps) >= 0;
}

#endif
