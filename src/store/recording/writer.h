// Writes a recording, whole or a piece at a time as it grows.
#ifndef KIRIMAI_STORE_RECORDING_WRITER_H
#define KIRIMAI_STORE_RECORDING_WRITER_H

#include "store/recording/recording.h"

// How much of a recording has been written so far. All zeros is nothing.
typedef struct {
    size_t ticks, checkpoints, seats;
    int speed;
    bool ended;
} Bookmark;

// Writes all that lies past the bookmark, and moves it. The caller checks the stream for errors.
void recording_write(FILE *out, const Recording *recording, Bookmark *written);
// The same into memory, up to that tick or to the end. It sets out->failed if memory runs out.
void recording_write_until(Bytes *out, const Recording *recording, Bookmark *written, int64_t tick);
// A full line of ticks, a checkpoint, a seat or the ending lies past the bookmark.
bool recording_is_due(const Recording *recording, const Bookmark *written);

#endif
