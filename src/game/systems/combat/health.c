#include "game/systems/combat.h"

void health_from_time(Healths *healths) {
    JOIN (entity, healths) {
        Health *health = healths_edit(healths, entity);
        if (health->safe_ticks > 0)
            health->safe_ticks--;
    }
}

void health_from_hits(Healths *healths, const Hits *hits, const Kinds *kinds) {
    for (size_t i = 0; i < hits->count; i++) {
        const Hit *hit = &hits->items[i];
        if (hit->blocked || !healths_has(healths, hit->victim))
            continue;
        Health *health = healths_edit(healths, hit->victim);
        // Mercy covers the rest of this tick too: two hits at once hurt once.
        if (health->safe_ticks > 0)
            continue;
        health->now = int_max(health->now - hit->damage, 0);
        health->safe_ticks = (uint16_t)actor_of(kinds, hit->victim)->health.mercy;
    }
}

void health_from_kills(Healths *healths, const Deaths *deaths, const Kinds *kinds) {
    for (size_t i = 0; i < deaths->count; i++) {
        const Entity killer = deaths->items[i].killer;
        if (!healths_has(healths, killer))
            continue;
        Health *health = healths_edit(healths, killer);
        const int heal_every = actor_of(kinds, killer)->health.heal_every;
        if (heal_every == 0 || health->now == 0 || ++health->kills < heal_every)
            continue;
        health->kills = 0;
        health->now = int_min(health->now + 1, health->most);
    }
}
