// Time, in microseconds of the monotonic clock. It stands still while Linux sleeps, and setting the
// date does not move it, so neither makes a timeout expire.
#ifndef KIRIMAI_TIMING_CLOCK_H
#define KIRIMAI_TIMING_CLOCK_H

#include <stdint.h>
#include <time.h>

// A time or a duration, in microseconds.
typedef int64_t Micros;

#define MILLISECOND INT64_C(1000)
#define SECOND INT64_C(1000000)
#define NEVER INT64_MAX

static inline Micros clock_read(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

static inline Micros clock_now(void) {
    return clock_read(CLOCK_MONOTONIC);
}

// How far the wall clock is ahead. That changes only when the machine sleeps or its date is set.
static inline Micros clock_wall_lead(void) {
    return clock_read(CLOCK_REALTIME) - clock_now();
}

static inline Micros micros_min(Micros a, Micros b) {
    return a < b ? a : b;
}

static inline Micros micros_max(Micros a, Micros b) {
    return a > b ? a : b;
}

// As poll() takes it: in milliseconds, rounded up, or -1 for no limit.
static inline int clock_timeout(Micros deadline) {
    if (deadline == NEVER)
        return -1;
    const Micros left = micros_max(deadline - clock_now(), 0);
    return (int)micros_min((left + MILLISECOND - 1) / MILLISECOND, INT32_MAX);
}

#endif
