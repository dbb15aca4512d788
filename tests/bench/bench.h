// The parts of `make bench`. docs/performance.md has the method.
#ifndef KIRIMAI_TESTS_BENCH_BENCH_H
#define KIRIMAI_TESTS_BENCH_BENCH_H

#include "game/game.h"

// The processor time of this thread, so that other work on the machine counts for little.
double seconds_now(void);
// Calls of malloc, calloc and realloc so far.
long allocations_made(void);

// The time of position_from_velocity over that of a loop over two plain arrays.
double join_ratio(void);
// Runs ticks with a stopwatch round each system, and prints their shares.
void print_system_shares(World *world, int ticks);

#endif
