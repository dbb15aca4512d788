// Writing a user's files so that a crash or a full disk loses nothing.
#ifndef KIRIMAI_STORE_FILES_H
#define KIRIMAI_STORE_FILES_H

#include "store/paths.h"

// Makes the missing folders above a file, for this user alone.
bool file_make_folders(const Path *file, Error *error);
// Readers see all of the old content or all of the new. The file keeps its permissions, and a
// symbolic link to it stays a link.
bool file_replace(const Path *file, const char *content, size_t size, Error *error);

#endif
