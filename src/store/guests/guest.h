// The bounds on what a guest can take of the host's machine, and on what all visitors together can.
// Keys cost nothing to make, so a limit for each visitor would bound nothing.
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

// gcc and clang each have their own way to say so.
#if defined(__SANITIZE_ADDRESS__)
#define HAS_ADDRESS_SANITIZER
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define HAS_ADDRESS_SANITIZER
#endif
#endif

// The most that one guest's runs, recordings, scores, profile, history and settings can come to
// (docs/ssh.md).
enum { VISITOR_MAX_MIB = 137 };
// Those who fetch the scores or a recording have places of their own, so a full host still serves.
enum { VISITOR_MAX_READERS = 8 };

// The keys of visitors.ini, in the account's configuration folder.
typedef struct {
    int games;     // visitors connected at once, each of whom plays or watches one game
    int memory;    // MiB for all of their processes and the clocks that they start
    int disk;      // MiB for the account's state folder
    int nicknames; // visitors who have not expired
    int days;      // after a visitor's last visit, until their runs and recordings go
} VisitorLimits;

// Without the file it gives the defaults.
bool visitor_limits_load(VisitorLimits *limits, Error *error);
// Takes one of the places until the process ends, checks that the disk has room for all that those
// now connected could write, and limits this process and its children to their share of memory.
bool visitor_limits_enter(const VisitorLimits *limits, Error *error);
// The same for a reader, who writes nothing.
bool visitor_limits_enter_reader(Error *error);

#endif
