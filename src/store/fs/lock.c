#include "store/fs/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "store/fs/files.h"

// Not for ever: the holder may have been stopped.
enum { NAP_MILLISECONDS = 5, PATIENCE_SECONDS = 20 };

static struct flock whole_file(void) {
    return (struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET};
}

bool lock_hold(int fd) {
    const struct flock region = whole_file();
    return fcntl(fd, F_SETLK, &region) == 0;
}

bool lock_is_held(int fd, pid_t *holder) {
    struct flock region = whole_file();
    const bool held = fcntl(fd, F_GETLK, &region) == 0 && region.l_type != F_UNLCK;
    *holder = held ? region.l_pid : 0;
    return held;
}

static bool wait_for(int fd, const Path *file, Error *error) {
    for (int waited = 0; !lock_hold(fd); waited += NAP_MILLISECONDS) {
        if (errno != EACCES && errno != EAGAIN && errno != EINTR)
            return file_fail(error, file->text);
        if (waited >= PATIENCE_SECONDS * 1000)
            return error_at(error, file->text, 0, "another process keeps it locked");
        nanosleep(&(struct timespec){.tv_nsec = NAP_MILLISECONDS * 1000000L}, NULL);
    }
    return true;
}

int lock_take(const Path *file, Error *error) {
    if (!file_make_folders(file, error))
        return -1;
    const int fd = open(file->text, O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);
    if (fd < 0)
        file_fail(error, file->text);
    else if (wait_for(fd, file, error))
        return fd;
    lock_release(fd);
    return -1;
}

void lock_release(int lock) {
    if (lock >= 0)
        close(lock);
}
