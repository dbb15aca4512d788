// What happens within a tick: hits, and the queues of births and deaths. Each is a list that some
// systems write and any number read.
#ifndef KIRIMAI_GAME_EVENTS_H
#define KIRIMAI_GAME_EVENTS_H

#include "game/components.h"

// One blow that reaches one victim.
typedef struct {
    Entity attacker, victim;
    Entity owner; // who gets the credit: the attacker, or whoever shot it
    uint32_t swing;
    int repeat_after; // ticks before this swing may hit this victim again
    int damage;
    float knockback;
    Vec direction; // away from the attacker, of length 1
    Vec place;
    const ActorRules *source;
    bool blocked;
} Hit;

// In the order of the victims' creation, then the attackers'.
ARRAY_TYPE(Hits, hits, Hit)

// A hit that is remembered, so that one swing hurts each victim once.
typedef struct {
    uint32_t victim, attacker, swing; // the first two are generations
    int ticks_left;
} HitCooldown;

static inline HitCooldown hit_cooldown_of(const Hit *hit) {
    return (HitCooldown){hit->victim.generation, hit->attacker.generation, hit->swing,
                         hit->repeat_after};
}

// Orders two HitCooldowns, as bsearch wants.
static inline int hit_cooldown_compare(const void *first, const void *second) {
    const HitCooldown *a = first, *b = second;
    if (a->victim != b->victim)
        return a->victim < b->victim ? -1 : 1;
    if (a->attacker != b->attacker)
        return a->attacker < b->attacker ? -1 : 1;
    return (a->swing > b->swing) - (a->swing < b->swing);
}

// In the same order as Hits.
ARRAY_TYPE(HitCooldowns, hit_cooldowns, HitCooldown)

// An entity that goes on this tick, with what readers need to know once it is gone.
typedef struct {
    Entity entity;
    Entity killer;            // NO_ENTITY when nobody did it
    const ActorRules *weapon; // the attacker's kind, or NULL
    const ActorRules *actor;  // NULL for a warning, pillar or pick-up
    Circle body;
    Team team;
} Death;

ARRAY_TYPE(Deaths, deaths, Death)

// What a Birth makes. An announced actor is a warning first, if its rules ask for one.
typedef enum { BIRTH_ACTOR, BIRTH_ANNOUNCED, BIRTH_WARNING, BIRTH_PICKUP } BirthKind;

// An entity to be made at the end of this tick.
typedef struct {
    BirthKind kind;
    Entity parent;  // births go in the order of their parents' creation...
    uint32_t order; // ...and then as they were queued
    Position position;
    Direction direction;
    Team team;
    union {
        PendingSpawn spawn; // of an actor, announced or not
        Warning warning;
        Pickup pickup;
    };
} Birth;

ARRAY_TYPE(Births, births, Birth)

// More than could ever be born are dropped here, so that no rules file can fill the memory.
static inline void births_queue(Births *births, Birth birth) {
    birth.order = (uint32_t)births->count;
    if (births->count < MAX_ENTITIES)
        births_push(births, birth);
}

// True for the first hit that lands on each victim.
static inline bool hits_is_first(const Hits *hits, size_t index) {
    const Hit *hit = &hits->items[index];
    if (hit->blocked)
        return false;
    for (; index > 0 && entity_is(hits->items[index - 1].victim, hit->victim); index--)
        if (!hits->items[index - 1].blocked)
            return false;
    return true;
}

#endif
