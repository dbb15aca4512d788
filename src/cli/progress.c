#include "cli/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

enum { LINE_WIDTH = 58 };

Progress progress_begin(bool wanted) {
    return (Progress){.wanted = wanted && isatty(STDERR_FILENO), .next_time = clock_now() + SECOND};
}

void progress_show(Progress *progress, int64_t tick, int64_t last_tick, int fighters) {
    if (!progress->wanted || clock_now() < progress->next_time)
        return;
    char text[96];
    snprintf(text, sizeof text, "tick %" PRId64 " of at most %" PRId64 ", %d fighters", tick,
             last_tick, fighters);
    fprintf(stderr, "\r%-*s", LINE_WIDTH, text);
    progress->shown = true;
    progress->next_time = clock_now() + SECOND / 4;
}

void progress_end(Progress *progress) {
    if (progress->shown)
        fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
    progress->shown = false;
}
