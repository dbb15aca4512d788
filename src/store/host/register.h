// Finding visitors in the register: a folder with a file for each nickname, which holds the key.
#ifndef KIRIMAI_STORE_HOST_REGISTER_H
#define KIRIMAI_STORE_HOST_REGISTER_H

#include "base/text.h"
#include "store/fs/lock.h"
#include "store/host/caller.h"

// A file in the register's folder.
bool register_path(Path *path, const char *name, Error *error);
// Whoever adds or removes an entry holds this. Call lock_release either way.
bool register_lock(Lock *lock, Error *error);
// Finds the entry with the caller's key, or if it has none with its name in any letter case, and
// fills in both. After a miss, `advice` may suggest a name; it may be NULL.
bool register_find(Caller *caller, Suggestion *advice);

#endif
