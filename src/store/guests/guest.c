#include "store/guests/guest.h"

#include <sys/resource.h>
#include <unistd.h>

#include "store/fs/lock.h"

void guest_limit_files(void) {
    struct rlimit limit = {0};
    setrlimit(RLIMIT_CORE, &limit);
    if (getrlimit(RLIMIT_FSIZE, &limit) != 0 || limit.rlim_cur <= GUEST_MAX_FILE_BYTES)
        return;
    limit.rlim_cur = GUEST_MAX_FILE_BYTES;
    setrlimit(RLIMIT_FSIZE, &limit);
}

static bool slots_path(Path *path, const Player *guest, Error *error) {
    return player_path(path, guest, FOLDER_STATE, "seats", error);
}

static int take_slot(Lock *slot, const Player *guest, Error *error) {
    Path path;
    *slot = (Lock){0};
    return slots_path(&path, guest, error) ? lock_take_slot(slot, &path, GUEST_MAX_GAMES, error)
                                           : -1;
}

bool guest_is_connected(const Player *guest) {
    Lock slot;
    Error ignored;
    const bool is_alone = take_slot(&slot, guest, &ignored) == 1;
    lock_release(&slot);
    return !is_alone;
}

void guest_remove_slots(const Player *guest) {
    Path path;
    Error ignored;
    if (slots_path(&path, guest, &ignored))
        unlink(path.text);
}

static Admission admit(Lock *slot, const Player *guest, Error *error) {
    const int taken = take_slot(slot, guest, error);
    if (taken == 0)
        error_set(error, "%s already has %d games open; close one, or wait until an idle one ends",
                  guest->name, GUEST_MAX_GAMES);
    return taken > 0 ? ADMITTED : taken == 0 ? REFUSED : ADMITTED_UNCOUNTED;
}

// The slot is never released, but by the end of the process.
Admission guest_admit(const Player *guest, Error *error) {
    Lock slot;
    return admit(&slot, guest, error);
}

bool guest_has_room(const Player *guest, Error *error) {
    Lock slot;
    const Admission admission = admit(&slot, guest, error);
    lock_release(&slot);
    return admission != REFUSED;
}
