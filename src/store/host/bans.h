// The keys that the host refuses. They are kept apart from the register, so a ban outlives its
// visitor's expiry. See kirimai(6) for the file.
#ifndef KIRIMAI_STORE_HOST_BANS_H
#define KIRIMAI_STORE_HOST_BANS_H

#include "base/array.h"
#include "store/host/caller.h"

// Each has a key, and the name that it had when it was banned.
ARRAY_TYPE(Bans, bans, Caller)

// No file is no bans, and a line that cannot be read is an error. Call bans_fini either way.
bool bans_load(Bans *bans, Error *error);
// NULL if the key is not banned.
const Caller *bans_find(const Bans *bans, const Fingerprint *key);
// Both keep the file's other lines, comments too.
bool bans_add(const Caller *banned, Error *error);
bool bans_remove(const Fingerprint *key, Error *error);

#endif
