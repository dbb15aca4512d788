// Locks between processes, which are freed however a process ends. Where the file system refuses
// locks, as NFS can, a marker stands in: a file that names its holder.
#ifndef KIRIMAI_STORE_FS_LOCK_H
#define KIRIMAI_STORE_FS_LOCK_H

#include <stdint.h>
#include <sys/types.h>

#include "store/fs/paths.h"

// All zeros is a lock that is not held.
typedef struct {
    bool is_held;
    int fd;
    Path marker; // that stands in, or empty
} Lock;

// Waits for the lock file, which it makes if need be.
bool lock_take(Lock *lock, const Path *file, Error *error);
// The lock for a file that is replaced, and so cannot be locked itself: FILE.lock.
bool lock_take_beside(Lock *lock, const Path *file, Error *error);
// Takes one of the file's slots without waiting. Returns how many are taken, this one included, or
// 0 if none is free, or -1.
int lock_take_slot(Lock *lock, const Path *file, int slots, Error *error);
void lock_release(Lock *lock);

// Marks an open file as in use, until this process closes any descriptor of it. It is only a hint,
// so nothing stands in where it is refused.
void lock_hold(int fd);
// Whether another process holds the file. Its id is 0 or less if it is on another machine.
bool lock_is_held(int fd, pid_t *holder);

// A number for this machine, to tell it from others that share its files.
uint32_t this_host(void);
// Mixes in the machine's whole id and its name, which are too long to be found by trying.
uint64_t hash_mix_host(uint64_t hash);

#endif
