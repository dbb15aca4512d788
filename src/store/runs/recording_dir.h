// The recordings in one of a player's folders.
#ifndef KIRIMAI_STORE_RUNS_RECORDING_DIR_H
#define KIRIMAI_STORE_RUNS_RECORDING_DIR_H

#include <stdint.h>
#include <time.h>

#include "base/array.h"
#include "store/fs/player.h"

#define SHELF_OF_RUNS "runs"
#define SHELF_OF_GAMES "recordings"

typedef struct {
    char text[64];
} FileName;

typedef struct {
    FileName name;
    struct timespec changed;
    int64_t size;
} Shelved;

ARRAY_TYPE(Shelf, shelf, Shelved)

FileName shelf_name_of(uint64_t id);
bool shelf_path(Path *path, const Player *player, const char *folder, const char *name,
                Error *error);
// The newest first. A folder that cannot be read is empty. The caller calls shelf_fini.
Shelf shelf_list(const Player *player, const char *folder);
// Whoever adds to, replaces or removes from a player's folders holds this. See lock_take.
int shelf_lock(const Player *player, Error *error);

#endif
