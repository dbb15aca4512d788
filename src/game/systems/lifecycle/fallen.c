// The fallen do no harm: when a hero falls, so does all that it has set going.
#include "game/systems/lifecycle.h"

// The fall of a lone hero ends the game, which then stays as it was.
void disarmed_from_health(Disarmed *disarmed, const Seats *seats, const Healths *healths,
                          Revision revision) {
    *disarmed = 0;
    if (seats->count == 1 || revision_has(revision, QUIRK_FALLEN_DO_HARM))
        return;
    for (int seat = 0; seat < seats->count; seat++) {
        const Health *health = healths_find(healths, seats->heroes[seat]);
        if (health && health->now == 0)
            *disarmed |= 1U << (seat + 1);
    }
}

void knockback_without_fallen(Knockbacks *knockbacks, Disarmed disarmed, const Origins *origins) {
    if (!disarmed)
        return;
    JOIN (entity, knockbacks)
        if (disarmed_has(disarmed, origin_of(origins, knockbacks_at(knockbacks, entity)->by).seat))
            knockbacks_edit(knockbacks, entity)->by = NO_ENTITY;
}

void animator_from_fallen(Animators *animators, Disarmed disarmed, const Inputs *inputs,
                          const Kinds *kinds) {
    if (!disarmed)
        return;
    JOIN (hero, animators, inputs, kinds) {
        const int idle = actor_of(kinds, hero)->animator.idle;
        if (disarmed_has(disarmed, inputs_at(inputs, hero)->seat + 1) &&
            animators_at(animators, hero)->id != idle)
            animator_play(animators_edit(animators, hero), idle);
    }
}

// What a hero has dropped for its friends stays.
static bool is_gift(const ActorRules *actor) {
    return actor->type == TYPE_PICKUP && actor->touch.damage == 0 && !actor->derived.touches &&
           !actor->derived.cuts;
}

void deaths_from_fallen(Deaths *deaths, Disarmed disarmed, const Origins *origins,
                        const Inputs *inputs, const Kinds *kinds,
                        const PendingSpawns *pending_spawns) {
    if (!disarmed)
        return;
    JOIN (entity, origins) {
        if (!disarmed_has(disarmed, origins_at(origins, entity)->seat) ||
            inputs_has(inputs, entity))
            continue;
        const Kind *kind = kinds_find(kinds, entity);
        const PendingSpawn *pending = pending_spawns_find(pending_spawns, entity);
        if (!(kind && is_gift(kind->actor)) && !(pending && is_gift(pending->actor)))
            deaths_queue_quiet(deaths, entity);
    }
}

void statuses_without_fallen(StatusSets *status_sets, Disarmed disarmed, const Seats *seats,
                             const Teams *teams, const Rules *rules) {
    if (!disarmed)
        return;
    JOIN (entity, status_sets, teams) {
        StatusSet *set = status_sets_edit(status_sets, entity);
        int kept = 0;
        for (const ActiveStatus *active = set->items; active < set->items + set->count; active++)
            if (!disarmed_has(disarmed, active->seat) ||
                (rules->statuses[active->status].harm == 0 &&
                 *teams_at(teams, entity) == *teams_at(teams, seats->heroes[active->seat - 1])))
                set->items[kept++] = *active;
        set->count = kept;
    }
}

void births_without_fallen(Births *births, Disarmed disarmed) {
    if (!disarmed || births_are_full(births))
        return;
    size_t kept = 0;
    for (size_t i = 0; i < births->count; i++) {
        const Birth *birth = &births->items[i];
        if (!disarmed_has(disarmed, birth->origin.seat) ||
            (birth->kind != BIRTH_WARNING && is_gift(birth->spawn.actor)))
            births->items[kept++] = *birth;
    }
    births->count = kept;
}
