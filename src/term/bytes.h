// A run of bytes on its way to the terminal.
#ifndef KIRIMAI_TERM_BYTES_H
#define KIRIMAI_TERM_BYTES_H

#include "base/array.h"

ARRAY_TYPE(Bytes, bytes, char)

static inline void bytes_add(Bytes *bytes, const char *text) {
    for (; *text; text++)
        bytes_push(bytes, *text);
}

#endif
