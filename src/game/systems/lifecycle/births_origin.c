// Where each birth comes from: whose doing it is, and whether its source ever runs out.
#include "game/systems/lifecycle.h"

// A shot is its owner's doing. So is anything else on the owner's side, but not an enemy who comes
// out of a crate that the owner broke.
static Entity doer_of(const Birth *birth, const Teams *teams) {
    if (birth->kind != BIRTH_ACTOR && birth->kind != BIRTH_ANNOUNCED)
        return birth->parent;
    const Team *team = teams_find(teams, birth->spawn.owner);
    return team && (birth->spawn.actor->type == TYPE_SHOT || *team == birth->team)
               ? birth->spawn.owner
               : birth->parent;
}

void births_from_doers(Births *births, const Origins *origins, const Teams *teams,
                       const Kinds *kinds) {
    for (size_t i = 0; i < births->count; i++) {
        Birth *birth = &births->items[i];
        const Entity doer = doer_of(birth, teams);
        const Origin from = origin_of(origins, doer);
        birth->origin.seat = from.seat;
        birth->origin.maker = from.maker == NONE && kinds_has(kinds, doer)
                                  ? (uint16_t)actor_of(kinds, doer)->derived.base
                                  : from.maker;
    }
}

// An entity dies once, and takes only so many wounds unless it is healed. A hero rises again.
static bool is_used_up(Entity spent, const Inputs *inputs, const Healths *healths) {
    const Health *health = healths_find(healths, spent);
    return !entity_is(spent, NO_ENTITY) && !inputs_has(inputs, spent) &&
           (!health || health->now == 0 || !health->was_healed);
}

// The rules refuse an actor that spawns itself, but a status or a kill can still close a cycle.
// Brent's method finds it: the actor at each depth that is a power of two is marked.
static bool comes_round_again(Birth *birth, Origin from) {
    Origin *own = &birth->origin;
    own->depth = from.depth;
    own->marked = from.marked;
    // The end of an announcement, or a shot that is sent back, is no new spawning.
    if (birth->kind != BIRTH_ANNOUNCED)
        return false;
    const int actor = birth->spawn.actor->derived.base;
    if ((++own->depth & from.depth) == 0)
        own->marked = (uint16_t)actor;
    return actor == from.marked;
}

// A birth that uses nothing up can be repeated for as long as its parent and the fight last. What
// comes from an endless entity is endless too.
void births_from_supply(Births *births, const Origins *origins, const Inputs *inputs,
                        const Healths *healths, const Lifetimes *lifetimes, const Wave *wave,
                        Revision revision) {
    if (revision_has(revision, QUIRK_ENDLESS_SPAWNS_SCORE) ||
        (wave->phase == PHASE_FIGHT && wave->rules->time > 0))
        return;
    for (size_t i = 0; i < births->count; i++) {
        Birth *birth = &births->items[i];
        if (entity_is(birth->parent, NO_ENTITY) && birth->kind == BIRTH_ANNOUNCED)
            birth->origin.is_endless |= wave_is_step(wave->rules);
        if (entity_is(birth->parent, NO_ENTITY) || birth->kind == BIRTH_WARNING)
            continue;
        const bool uses_up = is_used_up(birth->spent, inputs, healths);
        const bool runs_out = uses_up || (lifetimes_has(lifetimes, birth->parent) &&
                                          !inputs_has(inputs, birth->parent));
        const Origin from = origin_of(origins, uses_up ? birth->spent : birth->parent);
        birth->origin.is_endless = comes_round_again(birth, from) || !runs_out || from.is_endless ||
                                   origin_of(origins, birth->spent).is_endless;
    }
}
