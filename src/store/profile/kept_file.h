// What the profile and the history have in common as files: a first line with the version, and then
// lines that each stand alone, so that a bad one costs no other.
#ifndef KIRIMAI_STORE_PROFILE_KEPT_FILE_H
#define KIRIMAI_STORE_PROFILE_KEPT_FILE_H

#include <stdint.h>

#include "store/fs/lock.h"
#include "store/fs/player.h"

// One such file. Its first line is "kirimai NAME 1".
typedef struct {
    const char *name;
    uint64_t max_bytes;
} KeptFile;

// Only a file whose every good line has been read may be replaced.
typedef enum { FILE_SOUND, FILE_DAMAGED, FILE_OFF_LIMITS } FileState;

// Takes a line that is not blank. If it cannot read it, it gives the cause and returns false.
typedef bool (*LineVisit)(const char *line, void *context, Error *cause);

// No file, or no home, is no lines. `trouble` names the first thing that was wrong, or is empty.
FileState kept_file_read(const KeptFile *file, const Player *player, LineVisit visit, void *context,
                         Error *trouble);
// Whoever replaces the file holds this from before reading it. Call lock_release either way.
bool kept_file_lock(const KeptFile *file, const Player *player, Lock *lock, Path *path,
                    Error *error);

#endif
