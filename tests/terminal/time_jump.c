// Preloaded, it puts the wall clock ahead by the seconds that the symbolic link $TIME_JUMP names.
// The monotonic clock stays as it is, so to a process that is just what a sleep of Linux looks
// like.
#include <stdbool.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

// The sanitizers read the clock before they are ready to check anything.
#define UNCHECKED __attribute__((no_sanitize("address", "undefined")))

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's are reserved.
UNCHECKED int clock_gettime(clockid_t clock, struct timespec *now) {
    long real[2] = {0};
    char seconds[32] = "";
    const int result = (int)syscall(SYS_clock_gettime, clock, real);
    const char *link = clock == CLOCK_REALTIME ? getenv("TIME_JUMP") : NULL;
    const bool has_jumped = link && readlink(link, seconds, sizeof seconds - 1) > 0;
    now->tv_sec = real[0] + (has_jumped ? strtol(seconds, NULL, 10) : 0);
    now->tv_nsec = real[1];
    return result;
}

time_t time(time_t *result) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return result ? *result = now.tv_sec : now.tv_sec;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
