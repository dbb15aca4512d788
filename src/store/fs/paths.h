// Where a user's files are, by the XDG base directory rules.
#ifndef KIRIMAI_STORE_FS_PATHS_H
#define KIRIMAI_STORE_FS_PATHS_H

#include "base/error.h"

// The path of a file or a folder.
typedef struct {
    char text[4096];
} Path;

// The XDG base directories that the game uses.
typedef enum { FOLDER_CONFIG, FOLDER_STATE } UserFolder;

// Fails, rather than cut a path short.
bool path_format(Path *path, Error *error, const char *format, ...) PRINTF_LIKE(3, 4);
// Kirimai's own folder, which may not exist yet.
bool path_of_folder(Path *path, UserFolder folder, Error *error);
// A file or a folder in it, at any depth.
bool path_in(Path *path, UserFolder folder, const char *name, Error *error);

#endif
