// Locks between processes. The system frees them however a process ends.
#ifndef KIRIMAI_STORE_FS_LOCK_H
#define KIRIMAI_STORE_FS_LOCK_H

#include <sys/types.h>

#include "store/fs/paths.h"

// Waits for the lock file, which it makes if need be. Returns what lock_release takes, or -1.
int lock_take(const Path *file, Error *error);
void lock_release(int lock);

// Marks an open file as in use, until this process closes any descriptor of it.
bool lock_hold(int fd);
// Whether another process holds the file. Its id is 0 or less if it is on another machine.
bool lock_is_held(int fd, pid_t *holder);

#endif
