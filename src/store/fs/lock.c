#include "store/fs/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/random.h"
#include "store/fs/files.h"

// Not for ever: the holder may have been stopped.
enum { NAP_MILLISECONDS = 5, PATIENCE_SECONDS = 20 };
// Another machine's process cannot be asked whether it lives, and no lock is needed for this long.
enum { ABANDONED_SECONDS = 10 };

typedef enum { CLAIM_WON, CLAIM_BUSY, CLAIM_FAILED } Claim;

// Machines may have one name, and clones one id, so both count. The id is read once, since a
// confined process cannot read it again.
uint64_t hash_mix_host(uint64_t hash) {
    static char identity[512];
    static size_t used;
    FILE *file = used == 0 ? fopen("/etc/machine-id", "r") : NULL;
    if (file) {
        used = fread(identity, 1, sizeof identity / 2, file);
        fclose(file);
    }
    gethostname(identity + used, sizeof identity - used - 1);
    for (const char *at = identity; *at; at++)
        hash = hash_mix(hash, (unsigned char)*at);
    return hash;
}

uint32_t this_host(void) {
    return (uint32_t)hash_mix_host(0) | 1;
}

// A length of 0 is the whole file.
static struct flock region_of(int start, int length) {
    return (struct flock){
        .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = start, .l_len = length};
}

static Claim claim_region(int fd, struct flock region) {
    if (fcntl(fd, F_SETLK, &region) == 0)
        return CLAIM_WON;
    return errno == EACCES || errno == EAGAIN || errno == EINTR ? CLAIM_BUSY : CLAIM_FAILED;
}

void lock_hold(int fd) {
    claim_region(fd, region_of(0, 0));
}

bool lock_is_held(int fd, pid_t *holder) {
    struct flock region = region_of(0, 0);
    const bool held = fcntl(fd, F_GETLK, &region) == 0 && region.l_type != F_UNLCK;
    *holder = held ? region.l_pid : 0;
    return held;
}

// Not a symbolic link, which a confined process must have no right to make.
static Claim make_marker(const Path *marker) {
    char holder[32];
    snprintf(holder, sizeof holder, "%" PRIu32 " %ld", this_host(), (long)getpid());
    const int fd = open(marker->text, O_WRONLY | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
    if (fd < 0)
        return errno == EEXIST ? CLAIM_BUSY : CLAIM_FAILED;
    const bool is_written = file_write(fd, holder, strlen(holder));
    if (close(fd) == 0 && is_written)
        return CLAIM_WON;
    unlink(marker->text);
    return CLAIM_FAILED;
}

// One that is still empty is judged by its age, like another machine's.
static bool is_abandoned(const Path *marker) {
    char holder[32] = "", *process;
    struct stat status;
    const int fd = open(marker->text, O_RDONLY);
    if (fd < 0)
        return false;
    const bool is_read = read(fd, holder, sizeof holder - 1) >= 0 && fstat(fd, &status) == 0;
    close(fd);
    if (!is_read)
        return false;
    if (strtoul(holder, &process, 10) != this_host())
        return llabs((long long)(time(NULL) - status.st_mtime)) > ABANDONED_SECONDS;
    return kill((pid_t)strtol(process, NULL, 10), 0) != 0 && errno == ESRCH;
}

// A second marker guards the removal of an abandoned one. Without it, the slower of two who find it
// would remove the marker that the quicker has just made.
static Claim claim_marker(const Path *marker) {
    Path guard;
    Error ignored;
    if (is_abandoned(marker) && path_format(&guard, &ignored, "%s~", marker->text)) {
        if (is_abandoned(&guard))
            unlink(guard.text);
        if (make_marker(&guard) != CLAIM_WON)
            return CLAIM_BUSY;
        if (is_abandoned(marker))
            unlink(marker->text);
        unlink(guard.text);
    }
    return make_marker(marker);
}

static bool open_file(Lock *lock, const Path *file, Error *error) {
    *lock = (Lock){0};
    if (!file_make_folders(file, error))
        return false;
    lock->fd = open(file->text, O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);
    lock->is_held = lock->fd >= 0;
    return lock->is_held || file_fail(error, file->text);
}

static Claim claim(Lock *lock, struct flock region, const Path *marker) {
    Claim result = claim_region(lock->fd, region);
    if (result == CLAIM_FAILED && (result = claim_marker(marker)) == CLAIM_WON)
        lock->marker = *marker;
    return result;
}

bool lock_take(Lock *lock, const Path *file, Error *error) {
    Path marker;
    Claim result;
    if (!open_file(lock, file, error) || !path_format(&marker, error, "%s.held", file->text)) {
        lock_release(lock);
        return false;
    }
    for (int waited = 0; (result = claim(lock, region_of(0, 0), &marker)) == CLAIM_BUSY &&
                         waited < PATIENCE_SECONDS * 1000;
         waited += NAP_MILLISECONDS)
        nanosleep(&(struct timespec){.tv_nsec = NAP_MILLISECONDS * 1000000L}, NULL);
    if (result == CLAIM_WON)
        return true;
    if (result == CLAIM_BUSY)
        error_at(error, file->text, 0, "another process keeps it locked");
    else
        file_fail(error, file->text);
    lock_release(lock);
    return false;
}

bool lock_take_beside(Lock *lock, const Path *file, Error *error) {
    Path beside;
    *lock = (Lock){0};
    return path_format(&beside, error, "%s.lock", file->text) && lock_take(lock, &beside, error);
}

static bool is_taken(int fd, struct flock region, const Path *marker) {
    struct stat status;
    return fcntl(fd, F_GETLK, &region) == 0
               ? region.l_type != F_UNLCK
               : lstat(marker->text, &status) == 0 && !is_abandoned(marker);
}

// A slot is held for hours, so each machine has markers of its own, which it alone can judge.
int lock_take_slot(Lock *lock, const Path *file, int slots, Error *error) {
    const uint32_t host = this_host();
    Claim result = open_file(lock, file, error) ? CLAIM_BUSY : CLAIM_FAILED;
    int taken = 0;
    for (int slot = 0; slot < slots && result != CLAIM_FAILED; slot++) {
        Path marker;
        if (!path_format(&marker, error, "%s.held-%d-%08" PRIx32, file->text, slot, host))
            result = CLAIM_FAILED;
        else if (result == CLAIM_WON)
            taken += is_taken(lock->fd, region_of(slot, 1), &marker);
        else if ((result = claim(lock, region_of(slot, 1), &marker)) == CLAIM_FAILED)
            file_fail(error, file->text);
        else
            taken++;
    }
    if (result == CLAIM_WON)
        return taken;
    lock_release(lock);
    return result == CLAIM_BUSY ? 0 : -1;
}

void lock_release(Lock *lock) {
    if (lock->marker.text[0])
        unlink(lock->marker.text);
    if (lock->is_held)
        close(lock->fd);
    *lock = (Lock){0};
}
