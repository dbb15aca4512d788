// The bounds on what one guest can take of the host's machine.
#ifndef KIRIMAI_STORE_GUESTS_GUEST_H
#define KIRIMAI_STORE_GUESTS_GUEST_H

#include "store/fs/player.h"

enum {
    GUEST_IDLE_SECONDS = 600,
    GUEST_MAX_GAMES = 3, // not one, since a dead connection keeps its slot until it is idle
    GUEST_MAX_FILE_BYTES = 64 << 20, // A guest must be able to rewrite the shared score file.
};

// Whether a guest may start a game. It is uncounted if the slots could not be locked.
typedef enum { ADMITTED, REFUSED, ADMITTED_UNCOUNTED } Admission;

// No core dumps, and no file past the limit, for the rest of the process.
void guest_limit_files(void);
// Takes one of the guest's game slots. A slot is a file lock, so it is freed however the process
// ends. Unless ADMITTED, `error` says why.
Admission guest_admit(const Player *guest, Error *error);
// Whether guest_admit would let them in just now.
bool guest_has_room(const Player *guest, Error *error);
// Whether another process has one of the slots, or might have.
bool guest_is_connected(const Player *guest);
// Removes the slots' file, of a guest who is not connected.
void guest_remove_slots(const Player *guest);

#endif
