#include "cli/report.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int report_failure(const Error *error) {
    fprintf(stderr, "kirimai: %s\n", error->message);
    return EXIT_FAILURE;
}

void report_verdict(const char *file, const char *verdict) {
    Error line;
    error_at(&line, file, 0, "%s", verdict);
    puts(line.message);
}

static void print_error(void *context, const Error *error) {
    (void)context;
    report_failure(error);
}

ErrorSink report_sink(void) {
    return (ErrorSink){.report = print_error};
}

bool output_flush(Error *error) {
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    return error_set(error, "cannot write to standard output: %s", strerror(errno));
}
