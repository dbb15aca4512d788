// A tally reads a game's events and counts them for each seat. Nothing in the simulation reads it,
// and no file stores it: what a recording has played can always be counted again.
#ifndef KIRIMAI_GAME_QUERIES_TALLY_H
#define KIRIMAI_GAME_QUERIES_TALLY_H

#include "game/queries/deeds.h"
#include "game/queries/guard_timing.h"

// How much of something goes with one kind of actor, or with a hazard such as "a fall".
typedef struct {
    const char *name; // which lasts as long as the rules do
    int64_t number;
} Count;

enum { HAZARD_COUNT = 2 }; // a fall, and the ring

// The largest come first, and equal ones go by name.
typedef struct {
    int count;
    Count items[MAX_ACTORS + HAZARD_COUNT];
} Counts;

// The harm that a hero last took. Its actors are places in the rules, and NONE for a hazard.
typedef struct {
    int source, maker; // as in the GameEvent, but a fall has whoever threw the hero for its maker
    Harm harm;
    Blow blow;
} Wound;

// What one hero has had to do with one actor.
typedef struct {
    int32_t felled, parried, damage; // as in EnemyCounts
    int32_t own_damage;              // that it did itself, whoever made it
} ActorTally;

// What one hero has done and suffered.
typedef struct {
    int64_t parries;
    int64_t early, late; // the guards that missed
    GuardTiming timing;
    Wound last_wound;
    Count hazards[HAZARD_COUNT];
    ActorTally actors[MAX_ACTORS];
} SeatTally;

// It covers `ticks` ticks from `first_tick`, which is the start of a wave. All zeros is that of a
// new game, and it can be copied by assignment.
typedef struct {
    int64_t first_tick, ticks;
    uint32_t next_entity;    // the first generation that has not been looked at
    int32_t met[MAX_ACTORS]; // how many of each enemy have appeared
    SeatTally seats[MAX_SEATS];
    DeedJudge deeds;
} Tally;

// One hero against one kind of enemy. A stand-in counts as its original. The blows of a shot or of
// a summons count as its maker's, but a summons is met and felled as itself.
typedef struct {
    int32_t met, felled, parried;
    int32_t damage; // the health that the hero has lost to it
} EnemyCounts;

// Call it once after each tick.
void tally_from_events(Tally *tally, const World *world);

// All zeros for a stand-in, and for an actor that is no fighter.
EnemyCounts tally_against(const Tally *tally, int seat, int actor);
// The enemy that a wound is put down to, in the same way, or NONE.
int wound_enemy(Wound wound, const Rules *rules);
// The health that the hero has lost, by its source.
Counts tally_damage(const SeatTally *tally, const Rules *rules);
// The other fighters that it has felled, by kind.
Counts tally_kills(const SeatTally *tally, const Rules *rules);

// `deed` is a place in the Rules.
static inline bool tally_has_deed(const Tally *tally, int seat, int deed, const Rules *rules) {
    return deeds_have(&tally->deeds, seat, deed, rules);
}

static inline DeedProgress tally_deed_progress(const Tally *tally, int seat, int deed,
                                               const Rules *rules) {
    return deeds_progress(&tally->deeds, seat, deed, rules);
}

#endif
