// What a hero has done and suffered on the last tick, as the numbers that deeds ask for.
#ifndef KIRIMAI_GAME_QUERIES_MEASURES_H
#define KIRIMAI_GAME_QUERIES_MEASURES_H

#include "game/world.h"

// By Measure. All zeros is nothing.
typedef struct {
    int32_t of[MEASURE_COUNT];
} Measures;

Measures measures_of_tick(const World *world, int seat);
// The sums stop at the most that they can hold.
void measures_add(Measures *sum, const Measures *more);
// Of those that have their bit in the list.
int64_t measures_total(const Measures *measures, int list);

static inline int32_t count_plus(int32_t count, int32_t more) {
    return more > INT32_MAX - count ? INT32_MAX : count + more;
}

#endif
