// A run of bytes that grows, on its way to a terminal or a file. It does not end in a NUL.
#ifndef KIRIMAI_BASE_BYTES_H
#define KIRIMAI_BASE_BYTES_H

#include "base/array.h"

ARRAY_TYPE(Bytes, bytes, char)

static inline void bytes_add_part(Bytes *bytes, const char *part, size_t length) {
    for (size_t i = 0; i < length; i++)
        bytes_push(bytes, part[i]);
}

static inline void bytes_add(Bytes *bytes, const char *text) {
    for (; *text; text++)
        bytes_push(bytes, *text);
}

#endif
