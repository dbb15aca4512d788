// Releases 1.0 and 1.1 also read UTF-16 and Latin-1. What a user stored in those, in Kirimai's own
// folder of settings and mods, is converted to UTF-8 when it is first opened.
#ifndef KIRIMAI_STORE_TEXT_MIGRATION_H
#define KIRIMAI_STORE_TEXT_MIGRATION_H

#include "store/fs/paths.h"
#include "store/text/lines.h"

// As lines_open, for an INI file. The original stays beside it, as NAME.original-1. A file that
// cannot be replaced is converted in memory, each time.
bool migration_open(Lines *lines, const Path *path, uint64_t max_bytes, Error *error);

// Whether a file is in the user's own folder of settings and mods, at any depth.
bool path_is_own(const Path *path);

#endif
