// The files that outlast a visitor's expiry: the profile and the history, with their locks, drafts
// and damaged copies.
#ifndef KIRIMAI_STORE_GUESTS_LASTING_H
#define KIRIMAI_STORE_GUESTS_LASTING_H

#include <stdint.h>

#include "store/fs/player.h"

// What is in a player's state folder.
typedef struct {
    int64_t lasting_bytes; // in whole blocks, so that many small files count too
    bool has_others;       // or might have
} Holdings;

Holdings holdings_of(const Player *player);
// Whether they hold a finished run, a win or a deed, or might.
bool lasting_files_have_earnings(const Player *player);
void lasting_files_remove(const Player *player);

#endif
