#include "cli/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { LINE_WIDTH = 58 };

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

Progress progress_begin(bool wanted) {
    return (Progress){.wanted = wanted && isatty(STDERR_FILENO), .next_time = seconds_now() + 1};
}

void progress_show(Progress *progress, int64_t tick, int64_t last_tick, int fighters) {
    if (!progress->wanted || seconds_now() < progress->next_time)
        return;
    char text[96];
    snprintf(text, sizeof text, "tick %" PRId64 " of at most %" PRId64 ", %d fighters", tick,
             last_tick, fighters);
    fprintf(stderr, "\r%-*s", LINE_WIDTH, text);
    progress->shown = true;
    progress->next_time = seconds_now() + 0.25;
}

void progress_end(Progress *progress) {
    if (progress->shown)
        fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
    progress->shown = false;
}
