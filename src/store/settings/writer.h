// Saves settings by editing the file, so that the user's comments and order stay.
#ifndef KIRIMAI_STORE_SETTINGS_WRITER_H
#define KIRIMAI_STORE_SETTINGS_WRITER_H

#include "settings/settings.h"
#include "store/fs/paths.h"

// Writes only what differs between `before` and `after`, so options from the command line and edits
// made meanwhile are not touched. A file with a mistake in it is left as it is.
bool settings_save(const Path *path, const Settings *before, const Settings *after, Error *error);

#endif
