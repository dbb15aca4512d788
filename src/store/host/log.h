// The host's log: a line for each arrival, departure and refusal, and for what the operator does.
// See kirimai(6).
#ifndef KIRIMAI_STORE_HOST_LOG_H
#define KIRIMAI_STORE_HOST_LOG_H

#include "store/host/caller.h"

// A log of this size moves to log.1, in place of the one before.
enum { LOG_MAX_BYTES = 1 << 20 };

// What a line tells of.
typedef enum {
    LOG_ARRIVED,
    LOG_LEFT,
    LOG_REFUSED,
    LOG_NAMED,
    LOG_BANNED,
    LOG_UNBANNED,
    LOG_FORGOTTEN,
    LOG_SAID,
    LOG_TROUBLE,
} LogEvent;

bool host_log_path(Path *path, Error *error);
// Makes room, and returns a descriptor that can only add to the log, or -1. It stays good when
// another process makes room, and after this one is confined.
int host_log_open(void);
// A log that cannot be written stops nobody.
void host_log_write(int log, LogEvent event, const Caller *caller, const char *detail);
// Opens the log for one line.
void host_log(LogEvent event, const Caller *caller, const char *detail);

#endif
