// Follows one player through one game, and adds to their profile what they meet, see and do. It
// comes to the same in live play as in a replay, so a crash need lose nothing.
#ifndef KIRIMAI_STORE_PROFILE_WITNESS_H
#define KIRIMAI_STORE_PROFILE_WITNESS_H

#include "game/queries/tally.h"
#include "store/profile/facts.h"

// Give it the first five members, and leave the rest all zeros.
typedef struct {
    Profile *profile;
    Earned *earned;
    const Recording *recording;
    const char *player; // as a seat names them
    int seat;

    int64_t ticks;     // how many it has seen
    int64_t last_tick; // the game's, when it last looked
    bool has_met[MAX_ACTORS], has_seen[MAX_UPGRADES];
    DeedJudge judge; // of a shared game: the tally's, but for what a bot did in the player's seat
    uint64_t deeds;  // those that the player has done, a bit for each
} Witness;

// Whether the game is one in which anything can be earned: built-in rules as they are, scored, no
// duel, and played by people from the start.
bool recording_earns(const Recording *recording);

// After a tick, which the tally has counted.
void witness_tick(Witness *witness, const Game *game, const Tally *tally);
// As playback_recount, with the witness following it from the start.
bool witness_replay(Witness *witness, Game *game, Tally *tally, int64_t last_tick);
// Of a game that is over.
void witness_win(Witness *witness);

#endif
