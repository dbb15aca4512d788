// The revisions of the simulation. A wrong result is corrected for every new game, whatever its
// rules. A recording names the revision that made it, and is replayed or resumed under that one.
#ifndef KIRIMAI_GAME_REVISION_H
#define KIRIMAI_GAME_REVISION_H

#include <stdbool.h>

typedef int Revision;

// Every recording of format 1 or 2 is of the first.
enum { FIRST_REVISION = 1, LATEST_REVISION = 2 };

// All that earlier revisions do differently. The value of each is the last revision that does it.
typedef enum {
    // A trigger rolls its chance by its event's place in the list, and its prize by its own.
    QUIRK_ROLLS_GO_BY_PLACE = 1,
    // A cut and a touch of one swing, with equal damage, come in whichever order the sort leaves.
    QUIRK_EQUAL_HITS_TIE = 1,
    // A fallen hero finishes its swing, and its shots, summons and statuses go on.
    QUIRK_FALLEN_DO_HARM = 1,
    // Neither the length of a round nor the number of drawn rounds has a limit.
    QUIRK_DUELS_NEED_NOT_END = 1,
    // A game that starts after the last wave counts as won when the heroes fall.
    QUIRK_LATE_START_WINS = 1,
    // What could be spawned without end gives points and a streak, like any other enemy.
    QUIRK_ENDLESS_SPAWNS_SCORE = 1,
    // The kills towards the heal of `heal_every` are forgotten between waves.
    QUIRK_KILLS_TO_HEAL_RESET = 1,
    // A dash that hits uses up the status that it has just given for the next hit.
    QUIRK_DASH_SPENDS_ITS_STATUS = 1,
    // Each prize or door goes to the floor nearest to its place, even on or behind another.
    QUIRK_PICKUPS_STACK = 1,
    // Enemies walk round where the map has a solid prop, also once that is gone.
    QUIRK_GONE_PROPS_BAR_THE_WAY = 1,
} Quirk;

static inline bool revision_has(Revision revision, Quirk quirk) {
    return revision <= (Revision)quirk;
}

#endif
