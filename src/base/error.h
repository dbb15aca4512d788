// Errors as values: a function that fails fills an Error, and only cli/ prints it.
#ifndef KIRIMAI_BASE_ERROR_H
#define KIRIMAI_BASE_ERROR_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))

enum { ERROR_MAX_FILE_BYTES = 400 }; // A long path must leave room for the cause.

// What went wrong, and where. Control characters are already replaced, so it is safe to print.
typedef struct {
    char message[768];                   // "file:line: cause" on one line, or empty for no error
    char file[ERROR_MAX_FILE_BYTES + 1]; // empty if it is about no file
    long line;                           // from 1, or 0 if it is about no line
    char cause[768];
} Error;

// These return false, so that a failing function can end with `return error_set(...)`.
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
bool error_at(Error *error, const char *file, long line, const char *format, ...) PRINTF_LIKE(4, 5);
bool error_out_of_memory(Error *error);

// Words it as "file:line: cause". A line of 0 is left out, and so is a NULL file.
void error_format(Error *error, const char *file, long line, const char *format, va_list arguments)
    PRINTF_LIKE(4, 0);

// Where a reader that goes on after a mistake sends each one.
typedef struct {
    void (*report)(void *context, const Error *error);
    void *context;
    size_t count;
} ErrorSink;

// A sink for those who want only the first. It empties *first.
ErrorSink error_sink_first(Error *first);
void error_report(ErrorSink *sink, const Error *error);
void error_report_at(ErrorSink *sink, const char *file, long line, const char *format, ...)
    PRINTF_LIKE(4, 5);

#endif
