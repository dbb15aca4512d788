// An open file that a recording is added to as the game goes on.
#ifndef KIRIMAI_STORE_RECORDING_RECORDING_FILE_H
#define KIRIMAI_STORE_RECORDING_RECORDING_FILE_H

#include "store/recording/writer.h"

// The file, and how much of the recording is in it. All zeros is a closed file.
typedef struct {
    bool is_open;
    bool is_torn; // a write failed, so nothing more is added
    int fd;
    Path path;
    Bookmark written;
    size_t size;
} RecordingFile;

// Empties the file and writes the recording so far. It may be a pipe.
bool recording_file_open(RecordingFile *file, const char *path, const Recording *recording,
                         Error *error);
// Adds all that is new. On a file that is closed or torn it does nothing, and succeeds.
bool recording_file_flush(RecordingFile *file, const Recording *recording, Error *error);
void recording_file_close(RecordingFile *file);

#endif
