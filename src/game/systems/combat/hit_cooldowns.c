#include "game/systems/combat.h"

void hit_cooldowns_from_time(HitCooldowns *hit_cooldowns) {
    size_t kept = 0;
    for (size_t i = 0; i < hit_cooldowns->count; i++)
        if (--hit_cooldowns->items[i].ticks_left > 0)
            hit_cooldowns->items[kept++] = hit_cooldowns->items[i];
    hit_cooldowns->count = kept;
}

// Both lists are in order, so they merge from the back, in place.
void hit_cooldowns_from_hits(HitCooldowns *hit_cooldowns, const Hits *hits) {
    size_t total = hit_cooldowns->count;
    for (size_t i = 0; i < hits->count; i++)
        total += hits->items[i].repeat_after > 0;
    if (!hit_cooldowns_reserve(hit_cooldowns, total))
        return;
    size_t old = hit_cooldowns->count, free_slot = total;
    for (size_t i = hits->count; i-- > 0;) {
        if (hits->items[i].repeat_after == 0)
            continue;
        const HitCooldown fresh = hit_cooldown_of(&hits->items[i]);
        while (old > 0 && hit_cooldown_compare(&fresh, &hit_cooldowns->items[old - 1]) < 0)
            hit_cooldowns->items[--free_slot] = hit_cooldowns->items[--old];
        hit_cooldowns->items[--free_slot] = fresh;
    }
    hit_cooldowns->count = total;
}
