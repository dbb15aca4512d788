// How the skilled bot plays a hero with a weapon, a guard, a stage or company. It stands its ground
// against a blow that it can parry, times the guard as a person does, with some error, and dodges
// the rest.
#ifndef KIRIMAI_BOTS_FENCER_H
#define KIRIMAI_BOTS_FENCER_H

#include "bots/prediction.h"

// What the fencer keeps from one decision to the next. All zeros is its start.
typedef struct {
    int64_t guard_at; // the tick for which it has timed a guard, or 0
    int64_t guarded_at;
    int64_t progress_at; // when its enemy was last another, or had other health
    uint32_t enemy;
    int enemy_health;
    const char *favourite; // a family of upgrades
} Fencer;

// Whether this hero needs the fencer. If not, skilled.h plays it.
bool fencer_suits(const Observation *observation);
// It decides every `interval` ticks, and `now` is the bot's own count of them.
Buttons fencer_decide(Fencer *fencer, const Memory *memory, int64_t now, int interval);
// Call it on every tick, as a guard is timed more finely than a decision is made.
Buttons fencer_guard(Fencer *fencer, int64_t now);

#endif
