// How every thinking bot plays, within its Skills. It stands its ground against a blow that it can
// parry, and times the guard as a person does, with some error, or leaves that to the cue. For the
// rest it tries each way of walking and dashing in its head, and takes the one with the least
// danger.
#ifndef KIRIMAI_BOTS_FENCER_H
#define KIRIMAI_BOTS_FENCER_H

#include "bots/prediction.h"

enum { KNOWN_PURSUITS = 16 };

// What the fencer keeps from one decision to the next. All zeros is its start.
typedef struct {
    int64_t guard_at; // the tick for which it has timed a guard, or 0
    int64_t guarded_at;
    int64_t progress_at; // when its enemy was last another, or had other health
    uint32_t enemy;
    int enemy_health;
    int favourite;                        // a family of upgrades
    const char *pursuits[KNOWN_PURSUITS]; // the latest wind-ups that it has seen turn after it
    unsigned pursuits_seen;
} Fencer;

// Call it once in each of the Skills' intervals. `now` is the bot's own count of ticks.
Buttons fencer_decide(Fencer *fencer, const Skills *skills, const Memory *memory, int64_t now);
// Call it on every tick, as a guard is timed more finely than a decision is made.
Buttons fencer_guard(Fencer *fencer, int64_t now);

#endif
