// Goes back a few seconds from the end of a game, in a copy of it, so that they can be shown again.
// Most waves are simply played again from their checkpoint. One that has grown too long for that is
// copied now and then while it is played. These are no Snapshots, which are loaded into the Match:
// that must stay at its end, for the last screen.
#ifndef KIRIMAI_MATCH_REWIND_H
#define KIRIMAI_MATCH_REWIND_H

#include "match/match.h"

enum { REWIND_TICKS = 3 * TICKS_PER_SECOND };

// It serves one game. All zeros is the start, and a copy that is at tick 0 has not been made.
typedef struct {
    Game copies[2];
    int newer;
} Rewind;

void rewind_fini(Rewind *rewind);
// Call it after each tick.
void rewind_follow(Rewind *rewind, const Game *game);
// The game as it stood REWIND_TICKS ago, which the match's recording plays on. It goes back less in
// a wave that began later, or in a long one that was resumed later. It is NULL if the fight is too
// large to copy, or was not recorded to its end. Call it once.
Game *rewind_go_back(Rewind *rewind, const Match *match);

#endif
