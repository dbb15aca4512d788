// Landlock, with which a process on Linux gives up its rights for good, and those of its children.
#ifndef KIRIMAI_STORE_HOST_LANDLOCK_H
#define KIRIMAI_STORE_HOST_LANDLOCK_H

#include <stdint.h>

#include "base/error.h"

// Rights to a file, or to all that is beneath a folder. The bits are the kernel's, since the
// system's header may be older than the kernel on which the program runs.
enum {
    MAY_WRITE = 1 << 1 | 1 << 14, // and truncate
    MAY_READ = 1 << 2,
    MAY_LIST = 1 << 3,
    MAY_REMOVE_FOLDER = 1 << 4,
    MAY_REMOVE = 1 << 5,
    MAY_MAKE_FOLDER = 1 << 7,
    MAY_MAKE_FILE = 1 << 8,
    MAY_MAKE_SOCKET = 1 << 9,
    MAY_CHANGE_FOLDER = 1 << 13,
    MAY_CONNECT = 1 << 16, // to a Unix socket
};

// The rights that a process is to keep. Without Landlock, all that is done with it does nothing.
typedef struct {
    int fd;           // or -1
    uint64_t handled; // the rights that this kernel can take away
    int failure;      // the first errno, or 0
} Ruleset;

// The version of the kernel's interface, or 0 if the kernel or this build has none.
int landlock_abi(void);
// What is in force under that version, in sentences for the host's operator.
const char *landlock_describe(int abi);

// It starts with no right to any file, port or abstract socket. Signals stay as they are, since a
// takeover sends them to other players' processes.
Ruleset ruleset_open(void);
// Links are followed. A path that leads nowhere is passed over, and so stays out of reach.
void ruleset_allow(Ruleset *ruleset, const char *path, uint64_t rights);
// Confines this process, and closes the ruleset.
bool ruleset_enforce(Ruleset *ruleset, Error *error);

#endif
