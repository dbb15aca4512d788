// A line on standard error that shows how far a long job has come. It appears only on a terminal,
// and only after the first second.
#ifndef KIRIMAI_CLI_PROGRESS_H
#define KIRIMAI_CLI_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

#include "timing/clock.h"

// Whether the progress line is on show, and when it is next updated.
typedef struct {
    bool wanted, shown;
    Micros next_time;
} Progress;

Progress progress_begin(bool wanted);
void progress_show(Progress *progress, int64_t tick, int64_t last_tick, int fighters);
// Wipes the line.
void progress_end(Progress *progress);

#endif
