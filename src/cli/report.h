// How every command tells of a failure, and makes sure of its output.
#ifndef KIRIMAI_CLI_REPORT_H
#define KIRIMAI_CLI_REPORT_H

#include "base/error.h"

// A closed pipe ends the program quietly, by SIGPIPE, as it does any Unix tool. But that waits
// until the failed write is reported, by when a recording is whole and the terminal restored.
void report_defer_sigpipe(void);
// Prints it on standard error, and returns EXIT_FAILURE.
int report_failure(const Error *error);
// Warns that a stored file could be read only in part. An empty Error prints nothing.
void report_any_damage(const Error *damage);
// Prints "file: verdict" on standard output.
void report_verdict(const char *file, const char *verdict);
// A sink that prints each error as it comes.
ErrorSink report_sink(void);
// The exit status for what a sink has been told.
int report_status(const ErrorSink *sink);
// Flushes standard output. It fails if anything printed so far did not get there.
bool output_flush(Error *error);

#endif
