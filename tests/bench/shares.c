// The real tick, compiled again with a stopwatch round each call. The build makes timed_systems.h
// from systems.h: it has a macro for each system, of the same name.
#include <stdio.h>
#include <string.h>

#include "bench/bench.h"
#include "game/systems.h"

typedef struct {
    const char *system;
    double seconds;
} Share;

static Share shares[256];
static size_t share_count, next_share;
static double started;

static void stop_watch(const char *system) {
    shares[next_share].system = system;
    shares[next_share].seconds += seconds_now() - started;
    share_count = ++next_share;
}

#define TIMED(name, call) (started = seconds_now(), call, stop_watch(name))
#include "generated/timed_systems.h"

#define world_tick timed_tick
#define world_take_census timed_census
#include "game/tick.c" // NOLINT(bugprone-suspicious-include)

static bool is_larger(const void *a, const void *b) {
    return ((const Share *)a)->seconds > ((const Share *)b)->seconds;
}

void print_system_shares(World *world, int ticks) {
    const double start = seconds_now();
    for (int tick = 0; tick < ticks; tick++) {
        next_share = 0;
        timed_tick(world, &(TickInput){{0}});
    }
    const double total = seconds_now() - start;
    double rest = total;
    array_sort(shares, share_count, sizeof *shares, is_larger);
    puts("\n| system | share of a tick |\n| --- | --- |");
    for (size_t i = 0; i < share_count && shares[i].seconds >= total / 100; i++) {
        printf("| `%s` | %.1f%% |\n", shares[i].system, 100 * shares[i].seconds / total);
        rest -= shares[i].seconds;
    }
    printf("| all the rest, each under 1%%, with births and deaths | %.1f%% |\n",
           100 * rest / total);
}
