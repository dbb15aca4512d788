#include "game/systems.h"

static void forget_old_wounds(Wounds *wounds) {
    size_t kept = 0;
    for (size_t i = 0; i < wounds->count; i++)
        if (--wounds->items[i].ticks_left > 0)
            wounds->items[kept++] = wounds->items[i];
    wounds->count = kept;
}

// Both lists are in order, so they merge from the back, in place.
void wounds_from_hits(Wounds *wounds, const Hits *hits) {
    size_t total = wounds->count;
    for (size_t i = 0; i < hits->count; i++)
        total += hits->items[i].repeat_after > 0;
    if (!wounds_reserve(wounds, total))
        return;
    size_t old = wounds->count, free_slot = total;
    for (size_t i = hits->count; i-- > 0;) {
        if (hits->items[i].repeat_after == 0)
            continue;
        const Wound fresh = wound_of(&hits->items[i]);
        while (old > 0 && wound_comes_before(fresh, wounds->items[old - 1]))
            wounds->items[--free_slot] = wounds->items[--old];
        wounds->items[--free_slot] = fresh;
    }
    wounds->count = total;
    forget_old_wounds(wounds);
}
