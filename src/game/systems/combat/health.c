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
        if (hit->dealt == 0)
            continue;
        Health *health = healths_edit(healths, hit->victim);
        health->now -= hit->dealt;
        if (hit_heeds_mercy(hit))
            health->safe_ticks = (uint16_t)actor_of(kinds, hit->victim)->health.mercy;
    }
}

// The dead stay dead.
static void heal(Healths *healths, Entity entity, int amount) {
    Health *health = healths_has(healths, entity) ? healths_edit(healths, entity) : NULL;
    if (health && health->now > 0)
        health->now = int_min(health->now + amount, health->most);
}

void health_from_kills(Healths *healths, const Deaths *deaths, const Kinds *kinds) {
    for (size_t i = 0; i < deaths->count; i++) {
        const Entity killer = deaths->items[i].killer;
        if (!healths_has(healths, killer) || deaths->items[i].actor->type != TYPE_FIGHTER)
            continue;
        Health *health = healths_edit(healths, killer);
        const int heal_every = actor_of(kinds, killer)->health.heal_every;
        if (heal_every == 0 || health->now == 0 || ++health->kills < heal_every)
            continue;
        health->kills = 0;
        heal(healths, killer, 1);
    }
}

void health_from_statuses(Healths *healths, const StatusSets *status_sets, const Rules *rules) {
    JOIN (entity, healths, status_sets) {
        const StatusSet *set = status_sets_at(status_sets, entity);
        for (const ActiveStatus *active = set->items; active < set->items + set->count; active++)
            if (status_is_due(active, rules))
                heal(healths, entity, rules->statuses[active->status].heal);
    }
}

void health_from_triggers(Healths *healths, const TriggerEffects *effects) {
    for (size_t i = 0; i < effects->count; i++)
        heal(healths, effects->items[i].recipient, effects->items[i].trigger->heal);
}

void health_from_revival(Healths *healths, const FallenHeroes *fallen, const Kinds *kinds,
                         const GameRules *rules) {
    JOIN (hero, healths, fallen, kinds) {
        Health *health = healths_edit(healths, hero);
        if (fallen_at(fallen, hero)->revival < rules->revive_time)
            continue;
        health->now = int_max(float_truncate((float)health->most * rules->revive_share), 1);
        health->safe_ticks = (uint16_t)actor_of(kinds, hero)->health.mercy;
    }
}
