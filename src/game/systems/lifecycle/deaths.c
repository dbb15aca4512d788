#include "game/systems/lifecycle.h"

void lifetime_from_time(Lifetimes *lifetimes) {
    JOIN (entity, lifetimes)
        lifetimes_edit(lifetimes, entity)->ticks_left--;
}

void deaths_from_health(Deaths *deaths, const Hits *hits, const Healths *healths) {
    Entity last = NO_ENTITY;
    for (size_t i = 0; i < hits->count; i++) {
        const Hit *hit = &hits->items[i];
        const Health *health = healths_find(healths, hit->victim);
        if (health && health->now == 0 && hit->dealt > 0 && !entity_is(hit->victim, last)) {
            last = hit->victim;
            deaths_push(
                deaths,
                (Death){.entity = hit->victim, .killer = hit->owner, .source = hit->source});
        }
    }
}

void deaths_from_shots(Deaths *deaths, const Shots *shots, const Hits *hits,
                       const Collisions *collisions) {
    JOIN (entity, shots, collisions)
        if (collisions_at(collisions, entity)->touched)
            deaths_queue_quiet(deaths, entity);
    for (size_t i = 0; i < hits->count; i++) {
        const Hit *hit = &hits->items[i];
        if (shots_has(shots, hit->attacker) && (!hit->source->shot.pierces || hit->blocked))
            deaths_queue_quiet(deaths, hit->attacker);
        if (shots_has(shots, hit->victim))
            deaths_queue_quiet(deaths, hit->victim);
    }
}

void deaths_from_lifetime(Deaths *deaths, const Lifetimes *lifetimes) {
    JOIN (entity, lifetimes)
        if (lifetimes_at(lifetimes, entity)->ticks_left == 0)
            deaths_queue_quiet(deaths, entity);
}

void deaths_from_warning(Deaths *deaths, const Warnings *warnings, const Animators *animators) {
    JOIN (entity, warnings) {
        const Warning *warning = warnings_at(warnings, entity);
        const Animator *animator = animators_find(animators, warning->owner);
        if (!entity_is(warning->owner, NO_ENTITY) &&
            (!animator || animator->plays != warning->play))
            deaths_queue_quiet(deaths, entity);
    }
}

void deaths_from_wave(Deaths *deaths, const Wave *wave, const Kinds *kinds, const Teams *teams,
                      const Inputs *inputs, const Warnings *warnings, const Obstacles *obstacles,
                      const Pickups *pickups, const Seats *seats) {
    if (wave_doors_just_opened(wave))
        JOIN (entity, pickups)
            deaths_queue_quiet(deaths, entity);
    if (!wave_was_just_cleared(wave))
        return;
    JOIN (entity, kinds, teams) {
        const ActorRules *actor = actor_of(kinds, entity);
        const bool is_friend =
            actor->type == TYPE_FIGHTER && *teams_at(teams, entity) == seats->team;
        // A quiet room keeps all that cannot stand in the way of a prize or a door.
        const bool is_furniture = wave_is_quiet(wave->rules) && actor->type != TYPE_FIGHTER &&
                                  !actor_is_solid_prop(actor);
        if (!is_friend && !is_furniture && !inputs_has(inputs, entity))
            deaths_queue_quiet(deaths, entity);
    }
    JOIN (entity, warnings)
        deaths_queue_quiet(deaths, entity);
    JOIN (entity, obstacles)
        deaths_queue_quiet(deaths, entity);
}

void deaths_from_pickups(Deaths *deaths, const GameEvents *events) {
    for (size_t i = 0; i < events->count; i++)
        if (events->items[i].type == GAME_EVENT_PICKUP)
            deaths_queue_quiet(deaths, events->items[i].to);
}

// Of two deaths of one entity, that with a killer comes first, and then that with a source.
static bool death_comes_before(const void *earlier, const void *later) {
    const Death *a = earlier, *b = later;
    if (!entity_is(a->entity, b->entity))
        return entity_is_older(a->entity, b->entity);
    return entity_is(a->killer, b->killer) ? a->source && !b->source
                                           : entity_is_older(a->killer, b->killer);
}

void deaths_in_order(Deaths *deaths) {
    deaths_sort(deaths, death_comes_before);
    size_t kept = 0;
    for (size_t i = 0; i < deaths->count; i++)
        if (kept == 0 || !entity_is(deaths->items[kept - 1].entity, deaths->items[i].entity))
            deaths->items[kept++] = deaths->items[i];
    deaths->count = kept;
}

void deaths_from_view(Deaths *deaths, const CharacterViews *views, const Teams *teams,
                      const Kinds *kinds) {
    for (size_t i = 0; i < deaths->count; i++) {
        Death *death = &deaths->items[i];
        const CharacterView *view = views_find(views, death->entity);
        if (!view)
            continue;
        death->actor = actor_of(kinds, death->entity);
        death->body = view_body(view);
        death->team = *teams_at(teams, death->entity);
    }
}
