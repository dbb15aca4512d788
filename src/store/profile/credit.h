// Gives a player what a finished run has earned: its line in the history, and its facts in the
// profile. Doing it again changes nothing.
#ifndef KIRIMAI_STORE_PROFILE_CREDIT_H
#define KIRIMAI_STORE_PROFILE_CREDIT_H

#include "store/profile/witness.h"
#include "store/scores/scores.h"

// What the process that played a run knows of it, and is told.
typedef struct {
    // All three, or else none, and the recording is then played again.
    Witness *witness;
    const Game *game;
    const Tally *tally;
    bool waits_for_score; // it is not worth a try while the score cannot be saved

    Error damage;  // what was wrong with the history, or empty
    Error failure; // why the run is not credited, or empty
} Credit;

// The score has the id that the run is to have. It succeeds if the run earns this player nothing.
bool credit_run(Credit *credit, const Player *player, const Recording *recording,
                const ScoreEntry *score);

#endif
