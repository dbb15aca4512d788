// Time, in microseconds of the monotonic clock.
#ifndef KIRIMAI_PLAYER_CLOCK_H
#define KIRIMAI_PLAYER_CLOCK_H

#include <stdint.h>
#include <time.h>

// A time or a duration, in microseconds.
typedef int64_t Micros;

#define MILLISECOND INT64_C(1000)
#define SECOND INT64_C(1000000)
#define NEVER INT64_MAX

static inline Micros clock_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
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
