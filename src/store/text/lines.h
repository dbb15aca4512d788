// Reads a text file a line at a time, as people save them: with or without a byte-order mark, in
// UTF-8, UTF-16 or Latin-1, and with any line ending. It never reads past the line that it
// returns, so it can serve a pipe.
#ifndef KIRIMAI_STORE_TEXT_LINES_H
#define KIRIMAI_STORE_TEXT_LINES_H

#include <stdint.h>
#include <stdio.h>

#include "base/error.h"

enum { LINE_MAX_BYTES = 4096 };

// How a file stores its characters. ENCODING_BYTES is UTF-8 or Latin-1.
typedef enum { ENCODING_UNKNOWN, ENCODING_BYTES, ENCODING_UTF16_LE, ENCODING_UTF16_BE } Encoding;

// A text file, or text in memory, that is being read line by line.
typedef struct {
    const char *name; // for errors
    long number;      // of the line last read, from 1
    bool ended;       // that line had a line ending
    bool failed;      // reading stopped at `error`, not at the end
    Error error;

    FILE *file; // NULL when reading `memory`
    const char *memory;
    uint64_t bytes_read, max_bytes; // the limit of a file, or the size of `memory`
    Encoding encoding;
    int ahead[2], ahead_count;
    bool after_return;
    char text[2 * LINE_MAX_BYTES + 1];
} Lines;

// The path must outlive the Lines. A file of over max_bytes is refused.
bool lines_open(Lines *lines, const char *path, uint64_t max_bytes, Error *error);
void lines_from_standard_input(Lines *lines, uint64_t max_bytes);
void lines_from_memory(Lines *lines, const char *name, const char *memory, size_t size);
void lines_close(Lines *lines);

// The next line as UTF-8, which the caller may change, or NULL at the end and on failure.
// Typographic quotes, dashes and spaces arrive as their ASCII forms.
char *lines_next(Lines *lines);

#endif
