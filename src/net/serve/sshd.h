// The stock sshd, run for as long as `kirimai serve` is.
#ifndef KIRIMAI_NET_SERVE_SSHD_H
#define KIRIMAI_NET_SERVE_SSHD_H

#include "store/fs/paths.h"

// Who hears what sshd does.
typedef struct {
    void (*listening)(void *context);
    void (*said)(void *context, const char *line); // of its log, fit to print
    void *context;
} SshdObserver;

// Runs it until SIGINT, SIGTERM, SIGQUIT or SIGHUP, and fails if it ends before. Either way the
// visitors' games then save their runs, and no process that came of it is left. Those whom
// sshd refuses get a line in the host's log.
bool sshd_run(const Path *program, const Path *config, const SshdObserver *observer, Error *error);

#endif
