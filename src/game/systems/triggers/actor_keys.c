// The keys of an actor that tie an effect to a cause without a trigger. They have systems of their
// own, since as triggers they would give births in another order, and change stored games.
#include "game/systems/lifecycle.h"
#include "game/systems/triggers.h"

void births_from_moves(Births *births, const Combos *combos, const Dashes *dashes,
                       const CharacterViews *views, const Teams *teams, const Kinds *kinds,
                       const Rules *rules) {
    const float spread = 40; // degrees
    JOIN (entity, combos, dashes, views, kinds) {
        const ActorRules *actor = actor_of(kinds, entity);
        const BirthSource source =
            birth_source_at(entity, views_at(views, entity), *teams_at(teams, entity), spread);
        if (combos_at(combos, entity)->started)
            births_emit(births, &actor->spawns.on_swing, source, rules);
        if (dashes_at(dashes, entity)->started)
            births_emit(births, &actor->spawns.on_dash, source, rules);
    }
}

void births_from_hurt(Births *births, const Hits *hits, const Shots *shots,
                      const CharacterViews *views, const Teams *teams, const Kinds *kinds,
                      const Rules *rules) {
    for (size_t i = 0; i < hits->count; i++) {
        const Entity victim = hits->items[i].victim;
        if (!hit_is_blow(&hits->items[i]) || shots_has(shots, victim) || !hits_is_first(hits, i))
            continue;
        BirthSource source =
            birth_source_at(victim, views_at(views, victim), *teams_at(teams, victim), FAN_RING);
        source.spent = hits->items[i].dealt > 0 ? victim : NO_ENTITY;
        births_emit(births, &actor_of(kinds, victim)->spawns.on_hurt, source, rules);
    }
}

void births_from_deaths(Births *births, const Deaths *deaths, const Shots *shots,
                        const Teams *teams, const Kinds *kinds, const Wave *wave,
                        const Rules *rules) {
    if (wave_was_just_cleared(wave))
        return;
    for (size_t i = 0; i < deaths->count; i++) {
        const Death *death = &deaths->items[i];
        if (!death->actor)
            continue;
        BirthSource source = {.parent = death->entity,
                              .owner = owner_of(shots, death->entity),
                              .spent = death->entity,
                              .body = death->body,
                              .spread = FAN_RING,
                              .team = death->team};
        // Whoever breaks a barrel gets the credit for its blast.
        if (death->actor->type == TYPE_PROP)
            source.owner = death->killer;
        births_emit(births, &death->actor->spawns.on_death, source, rules);
        if (!kinds_has(kinds, death->killer) || death->actor->type != TYPE_FIGHTER)
            continue;
        source.owner = death->killer;
        source.team = *teams_at(teams, death->killer);
        births_emit(births, &actor_of(kinds, death->killer)->spawns.on_kill, source, rules);
    }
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
        health_heal(health, 1);
    }
}
