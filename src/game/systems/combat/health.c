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
        if (!hit->wounds)
            continue;
        Health *health = healths_edit(healths, hit->victim);
        health->now -= hit->dealt;
        health->graze = health->now > 0 ? hit->graze : 0;
        if (hit_heeds_mercy(hit))
            health->safe_ticks = (uint16_t)actor_of(kinds, hit->victim)->health.mercy;
    }
}

void health_from_statuses(Healths *healths, const StatusSets *status_sets, const Rules *rules) {
    JOIN (entity, healths, status_sets) {
        const StatusSet *set = status_sets_at(status_sets, entity);
        for (const ActiveStatus *active = set->items; active < set->items + set->count; active++)
            if (status_is_due(active, rules))
                health_heal(healths_edit(healths, entity), rules->statuses[active->status].heal);
    }
}

void health_from_triggers(Healths *healths, const TriggerEffects *effects) {
    for (size_t i = 0; i < effects->count; i++)
        if (healths_has(healths, effects->items[i].recipient))
            health_heal(healths_edit(healths, effects->items[i].recipient),
                        effects->items[i].trigger->heal);
}

void health_from_door(Healths *healths, const Wave *wave, const Seats *seats, const Rules *rules,
                      const Dice *dice) {
    const int heal =
        wave_heal_to_come(wave, dice->tick - 1, rules) - wave_heal_to_come(wave, dice->tick, rules);
    for (int seat = 0; heal > 0 && seat < seats->count; seat++)
        if (healths_has(healths, seats->heroes[seat]))
            health_heal(healths_edit(healths, seats->heroes[seat]), heal);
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
