// The recordings in one of a player's folders.
#ifndef KIRIMAI_STORE_RUNS_RECORDING_DIR_H
#define KIRIMAI_STORE_RUNS_RECORDING_DIR_H

#include <stdint.h>
#include <time.h>

#include "base/array.h"
#include "store/fs/lock.h"
#include "store/recording/recording_file.h"

#define RUNS_DIR "runs"
#define RECORDINGS_DIR "recordings"
// After the name of a recording, that of its pin. See pins.h.
#define PIN_SUFFIX ".keep"

// A guest who has this many must give one up to begin another.
enum { GUEST_MAX_RUNS = 5 };

// The name of a recording's file, without its folder.
typedef struct {
    char text[64];
} FileName;

// One file in a folder of recordings.
typedef struct {
    FileName name;
    struct timespec changed;
    int64_t size;
} RecordingEntry;

// The files in a folder of recordings.
ARRAY_TYPE(RecordingDir, recording_dir, RecordingEntry)

// The game names a run's file by its id. A file whose name and id differ is a copy that the player
// has made, and the game never changes or removes it unasked.
FileName recording_dir_name_of(uint64_t id);
// Any other name has an id too, for a recording that has none and is put there to be played on.
uint64_t recording_dir_id_of(const char *name);
bool recording_dir_is_id(const char *name);
bool recording_dir_path(Path *path, const Player *player, const char *folder, const char *name,
                        Error *error);
bool recording_dir_path_of(Path *path, const Player *player, const char *folder, uint64_t id,
                           Error *error);
// The newest first. A folder that cannot be read is empty. The caller calls recording_dir_fini.
RecordingDir recording_dir_list(const Player *player, const char *folder);
// The same for the files that were set aside in it.
RecordingDir recording_dir_list_aside(const Player *player, const char *folder);
// Makes a file the newest of its folder, whatever the clock says: it is dated now, and any that is
// dated later is moved to just before it. The others keep their order.
void recording_dir_put_first(const Player *player, const char *folder, const char *name);
// Writes the whole recording beside its place, for the caller to rename. A failure leaves nothing.
bool recording_dir_draft(RecordingFile *draft, const Player *player, const Recording *recording,
                         Error *error);
// Puts it in the folder under its id, in place of any file there.
bool recording_dir_store(const Player *player, const char *folder, const Recording *recording,
                         Error *error);
// Removes every file that the game made in both folders, and each folder if that empties it. The
// player is not playing.
void recording_dirs_clear(const Player *player);
// Whoever adds to, replaces or removes from a player's folders holds this.
bool recording_dir_lock(Lock *lock, const Player *player, Error *error);

#endif
