// Text that is printed into memory, so that it can reach its file in one piece.
#ifndef KIRIMAI_STORE_TEXT_MEMSTREAM_H
#define KIRIMAI_STORE_TEXT_MEMSTREAM_H

#include <stdio.h>

#include "base/error.h"

typedef struct {
    FILE *out;
    char *text; // for the caller to free, whatever happens
    size_t size;
} Memo;

static inline bool memo_open(Memo *memo) {
    *memo = (Memo){0};
    memo->out = open_memstream(&memo->text, &memo->size);
    return memo->out;
}

// It fails if opening or any printing did.
static inline bool memo_close(Memo *memo, Error *error) {
    const bool printed = memo->out && !ferror(memo->out);
    const bool closed = memo->out && fclose(memo->out) == 0;
    if (printed && closed && memo->text)
        return true;
    error_out_of_memory(error);
    return false;
}

#endif
