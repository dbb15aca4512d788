// An open file that a recording is added to as the game goes on.
#ifndef KIRIMAI_STORE_RECORDING_RECORDING_FILE_H
#define KIRIMAI_STORE_RECORDING_RECORDING_FILE_H

#include "store/recording/writer.h"

// All zeros is a closed tape.
typedef struct {
    bool is_open;
    bool is_torn; // a write failed, so nothing more is added
    int fd;
    Path path;
    Bookmark written;
    size_t size;
} Tape;

// Empties the file and writes the recording so far. It may be a pipe.
bool tape_open(Tape *tape, const char *path, const Recording *recording, Error *error);
// Adds all that is new. On a tape that is closed or torn it does nothing, and succeeds.
bool tape_flush(Tape *tape, const Recording *recording, Error *error);
// The same, but only once there is a line's worth.
bool tape_keep_up(Tape *tape, const Recording *recording, Error *error);
void tape_close(Tape *tape);

#endif
