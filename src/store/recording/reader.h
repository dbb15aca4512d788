// Reads a recording, which may be a stranger's. It opens no other file.
#ifndef KIRIMAI_STORE_RECORDING_READER_H
#define KIRIMAI_STORE_RECORDING_READER_H

#include "store/recording/recording.h"
#include "store/text/lines.h"

// They fail if there is no game to begin. A bad line after that point ends the reading and is told
// of in recording->damage, unless it is a half-written last line. Call recording_fini either way.
bool recording_read(Recording *recording, Lines *lines, Error *error);
bool recording_load(Recording *recording, const char *path, Error *error);

#endif
