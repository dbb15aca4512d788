// Whether a guard that missed its parry came early or late. The view shows it, and the tally counts
// it.
#ifndef KIRIMAI_GAME_QUERIES_GUARD_TIMING_H
#define KIRIMAI_GAME_QUERIES_GUARD_TIMING_H

#include "game/world.h"

// How a guard missed.
typedef enum { MISS_NONE, MISS_EARLY, MISS_LATE } GuardMiss;

// What is remembered of one hero. All zeros is the start, and it can be copied by assignment.
typedef struct {
    int early_ticks; // for which a blow would find that the last guard came early
    int late_ticks;  // for which a guard would be late for the last blow
    bool is_rising;  // a guard has begun, and does not parry yet
} GuardTiming;

// Call it once after each tick. It names a miss once, on the tick that shows it: early when a blow
// that could be parried is blocked or lands up to half a second after the parry has ended, and late
// when guard is pressed up to a third of a second after one has landed, or too late to go up.
GuardMiss guard_timing_advance(GuardTiming *timing, const World *world, int seat);

#endif
