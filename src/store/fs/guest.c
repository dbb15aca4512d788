#include "store/fs/guest.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/fs/files.h"

void guest_limit_files(void) {
    struct rlimit limit = {0};
    setrlimit(RLIMIT_CORE, &limit);
    if (getrlimit(RLIMIT_FSIZE, &limit) != 0 || limit.rlim_cur <= GUEST_MAX_FILE_BYTES)
        return;
    limit.rlim_cur = GUEST_MAX_FILE_BYTES;
    setrlimit(RLIMIT_FSIZE, &limit);
}

Admission guest_admit(const Player *guest, Error *error) {
    Path path;
    if (!player_path(&path, guest, FOLDER_STATE, "seats", error) ||
        !file_make_folders(&path, error))
        return ADMITTED_UNCOUNTED;
    const int fd = open(path.text, O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);
    if (fd < 0) {
        file_fail(error, path.text);
        return ADMITTED_UNCOUNTED;
    }
    for (int place = 0; place < GUEST_MAX_GAMES; place++) {
        struct flock byte = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = place, .l_len = 1};
        if (fcntl(fd, F_SETLK, &byte) == 0)
            return ADMITTED; // The file stays open, as closing it would free the slot.
    }
    const bool all_held = errno == EACCES || errno == EAGAIN;
    if (all_held)
        error_set(error, "%s already has %d games open; close one, or wait until an idle one ends",
                  guest->name, GUEST_MAX_GAMES);
    else
        file_fail(error, path.text);
    close(fd);
    return all_held ? REFUSED : ADMITTED_UNCOUNTED;
}
