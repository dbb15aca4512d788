// Reads a text file a line at a time. Text is UTF-8, with or without a byte-order mark and with any
// line ending, but a comment may hold any bytes. It never reads past the line that it returns, so
// it can serve a pipe.
#ifndef KIRIMAI_STORE_TEXT_LINES_H
#define KIRIMAI_STORE_TEXT_LINES_H

#include <stdint.h>
#include <stdio.h>

#include "base/bytes.h"
#include "base/error.h"

enum { LINE_MAX_BYTES = 4096 };

// A text file, or text in memory, that is being read line by line.
typedef struct {
    const char *name; // for errors
    long number;      // of the line last read, from 1
    bool ended;       // that line had a line ending
    bool failed;      // reading stopped at `error`, not at the end
    bool is_not_utf8; // and that was why
    Error error;

    FILE *file; // NULL when reading `memory`
    const char *memory;
    uint64_t bytes_read, max_bytes; // the limit of a file, or the size of `memory`
    bool after_return;
    bool seems_utf16; // for the advice in an error
    char text[LINE_MAX_BYTES];
} Lines;

// The path must outlive the Lines. A file of over max_bytes is refused.
bool lines_open(Lines *lines, const char *path, uint64_t max_bytes, Error *error);
void lines_from_standard_input(Lines *lines, uint64_t max_bytes);
void lines_from_memory(Lines *lines, const char *name, const char *memory, size_t size);
void lines_close(Lines *lines);

// The next line, which the caller may change, or NULL at the end and on failure. It is UTF-8 as far
// as its first # or ;. Typographic quotes, dashes and spaces arrive as their ASCII forms.
char *lines_next(Lines *lines);
// For a later part of that line which is no comment. If that is not UTF-8, reading has failed.
bool lines_check(Lines *lines, const char *part, size_t length);
// Adds all that is left, byte for byte. It returns false on failure.
bool lines_read_rest(Lines *lines, Bytes *all);

#endif
