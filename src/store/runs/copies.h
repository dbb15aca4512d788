// Copies of one run can come apart: a player goes on without the others, or from a backup. These
// tell whether they have, and give the one that must move a run of its own.
#ifndef KIRIMAI_STORE_RUNS_COPIES_H
#define KIRIMAI_STORE_RUNS_COPIES_H

#include "store/fs/player.h"
#include "store/recording/recording.h"

// What a file has, beside a recording.
typedef enum {
    COPY_NONE,    // there is no file
    COPY_EARLIER, // the start of the recording, so nothing is lost with the file
    COPY_SAME,
    COPY_LATER, // all of the recording, and more
    COPY_OTHER, // another course of play, or something that cannot all be read
} Copy;

// A digest of what was played in so many ticks, or in all that there are if those are fewer.
uint64_t copy_digest(const Recording *recording, int64_t ticks);
Copy copy_compare(const Path *file, const Recording *recording);
// The id for a copy whose own id belongs to another. It is not random, so that every player who
// has a copy comes to the same one.
uint64_t copy_next_id(uint64_t id);
// Whether the run that this player has a copy of was open to every user of the host.
bool copy_is_public(const Recording *recording, const Player *keeper);

#endif
