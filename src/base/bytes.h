// A run of bytes that grows, on its way to a terminal or a file. It does not end in a NUL.
#ifndef KIRIMAI_BASE_BYTES_H
#define KIRIMAI_BASE_BYTES_H

#include "base/array.h"

ARRAY_TYPE(Bytes, bytes, char)

static inline void bytes_add_part(Bytes *bytes, const char *part, size_t length) {
    if (length == 0 || !bytes_reserve(bytes, bytes->count + length))
        return;
    memcpy(bytes->items + bytes->count, part, length);
    bytes->count += length;
}

static inline void bytes_add(Bytes *bytes, const char *text) {
    for (; *text; text++)
        bytes_push(bytes, *text);
}

#endif
