// A tally reads a game's events and counts them for each seat. Nothing in the simulation reads it,
// and no file stores it: what a recording has played can always be counted again.
#ifndef KIRIMAI_MATCH_TALLY_H
#define KIRIMAI_MATCH_TALLY_H

#include "game/queries/guard_timing.h"
#include "store/recording/recording.h"

// How much of something goes with one kind of actor, or with a hazard such as "a fall".
typedef struct {
    const char *name; // which lasts as long as the rules do
    int64_t number;
} Count;

enum { MAX_HAZARDS = 8 };

// The largest come first, and equal ones go by name.
typedef struct {
    int count;
    Count items[MAX_ACTORS + MAX_HAZARDS];
} Counts;

// The harm that a hero last took. Its actors are places in the rules, and NONE for a hazard.
typedef struct {
    int source, maker; // as in the GameEvent, but a fall has whoever threw the hero for its maker
    Harm harm;
    Blow blow;
} Wound;

// What one hero has done and suffered.
typedef struct {
    int64_t parries;
    int64_t early, late; // the guards that missed
    GuardTiming timing;
    Wound last_wound;
    Counts damage; // the health that it has lost, by source
    Counts kills;  // the other fighters that it has felled, by kind
} SeatTally;

// It covers the ticks from `first_tick` up to the game's. All zeros is that of a new game, and it
// can be copied by assignment.
typedef struct {
    int64_t first_tick;
    SeatTally seats[MAX_SEATS];
} Tally;

// Call it once after each tick.
void tally_from_events(Tally *tally, const World *world);
// After a jump to a checkpoint, this plays the earlier ticks in a game of its own, and counts them
// too. It fails, and leaves the tally as it was, if they do not play as they were recorded.
bool tally_complete(Tally *tally, const Recording *recording, Error *error);

#endif
