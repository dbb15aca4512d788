#include "cli/report.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void mask_sigpipe(int how) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGPIPE);
    sigprocmask(how, &signals, NULL);
}

void report_defer_sigpipe(void) {
    signal(SIGPIPE, SIG_DFL);
    mask_sigpipe(SIG_BLOCK);
}

int report_failure(const Error *error) {
    mask_sigpipe(SIG_UNBLOCK); // If one is pending, the process ends here.
    mask_sigpipe(SIG_BLOCK);
    fprintf(stderr, "kirimai: %s\n", error->message);
    return EXIT_FAILURE;
}

void report_any_damage(const Error *damage) {
    if (damage->message[0])
        fprintf(stderr, "kirimai: %s; what cannot be read is left out\n", damage->message);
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

int report_status(const ErrorSink *sink) {
    return sink->count == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

bool output_flush(Error *error) {
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    return error_set(error, "cannot write to standard output: %s", strerror(errno));
}
