#include "base/error.h"

#include <stdio.h>

#include "base/text.h"

void error_format(Error *error, const char *file, long line, const char *format,
                  va_list arguments) {
    // The arguments may point into *error, so it is written last.
    Error made = {.line = file && line > 0 ? line : 0};
    char raw[sizeof made.message];
    int used = 0;
    if (file) {
        used = snprintf(raw, sizeof raw, "%.*s", ERROR_MAX_FILE_BYTES, file);
        text_copy_printable(made.file, sizeof made.file, raw);
        used += snprintf(raw + used, sizeof raw - (size_t)used, made.line ? ":%ld: " : ": ", line);
    }
    vsnprintf(raw + used, sizeof raw - (size_t)used, format, arguments);
    text_copy_printable(made.cause, sizeof made.cause, raw + used);
    text_copy_printable(made.message, sizeof made.message, raw);
    *error = made;
}

bool error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    error_format(error, NULL, 0, format, arguments);
    va_end(arguments);
    return false;
}

bool error_at(Error *error, const char *file, long line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    error_format(error, file, line, format, arguments);
    va_end(arguments);
    return false;
}

bool error_out_of_memory(Error *error) {
    return error_set(error, "out of memory");
}

static void keep_first(void *context, const Error *error) {
    Error *first = context;
    if (!first->message[0])
        *first = *error;
}

ErrorSink error_sink_first(Error *first) {
    *first = (Error){0};
    return (ErrorSink){.report = keep_first, .context = first};
}

void error_report(ErrorSink *sink, const Error *error) {
    sink->count++;
    if (sink->report)
        sink->report(sink->context, error);
}

void error_report_at(ErrorSink *sink, const char *file, long line, const char *format, ...) {
    Error error;
    va_list arguments;
    va_start(arguments, format);
    error_format(&error, file, line, format, arguments);
    va_end(arguments);
    error_report(sink, &error);
}
