// Text that is printed into memory, so that it can reach its file in one piece.
#ifndef KIRIMAI_STORE_TEXT_MEMSTREAM_H
#define KIRIMAI_STORE_TEXT_MEMSTREAM_H

#include <stdio.h>

#include "base/error.h"

// A stream from open_memstream, and the buffer that it fills.
typedef struct {
    FILE *out;
    char *text; // for the caller to free, whatever happens
    size_t size;
} Memstream;

static inline bool memstream_open(Memstream *stream) {
    *stream = (Memstream){0};
    stream->out = open_memstream(&stream->text, &stream->size);
    return stream->out;
}

// It fails if opening or any printing did.
static inline bool memstream_close(Memstream *stream, Error *error) {
    const bool printed = stream->out && !ferror(stream->out);
    const bool closed = stream->out && fclose(stream->out) == 0;
    if (printed && closed && stream->text)
        return true;
    error_out_of_memory(error);
    return false;
}

#endif
