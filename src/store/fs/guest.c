#include "store/fs/guest.h"

#include <sys/resource.h>

#include "store/fs/lock.h"

void guest_limit_files(void) {
    struct rlimit limit = {0};
    setrlimit(RLIMIT_CORE, &limit);
    if (getrlimit(RLIMIT_FSIZE, &limit) != 0 || limit.rlim_cur <= GUEST_MAX_FILE_BYTES)
        return;
    limit.rlim_cur = GUEST_MAX_FILE_BYTES;
    setrlimit(RLIMIT_FSIZE, &limit);
}

// The slot is never released, but by the end of the process.
Admission guest_admit(const Player *guest, Error *error) {
    Path path;
    Lock slot;
    const int taken = player_path(&path, guest, FOLDER_STATE, "seats", error)
                          ? lock_take_slot(&slot, &path, GUEST_MAX_GAMES, error)
                          : -1;
    if (taken == 0)
        error_set(error, "%s already has %d games open; close one, or wait until an idle one ends",
                  guest->name, GUEST_MAX_GAMES);
    return taken > 0 ? ADMITTED : taken == 0 ? REFUSED : ADMITTED_UNCOUNTED;
}
