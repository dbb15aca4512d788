// The queues of entities that go and come at the end of a tick.
#ifndef KIRIMAI_GAME_RESOURCES_LIFECYCLE_H
#define KIRIMAI_GAME_RESOURCES_LIFECYCLE_H

#include "game/components.h"
#include "game/resources/work.h"

// An entity that goes on this tick, with what readers need to know once it is gone.
typedef struct {
    Entity entity;            // first, for entity_compare
    Entity killer;            // NO_ENTITY when nobody did it
    const ActorRules *source; // of the Hit that killed it, or NULL
    const ActorRules *actor;  // NULL for a warning, pillar or pick-up
    Circle body;
    Team team;
} Death;

ARRAY_TYPE(Deaths, deaths, Death)

// A death that nobody caused.
static inline void deaths_queue_quiet(Deaths *deaths, Entity entity) {
    deaths_push(deaths, (Death){.entity = entity, .killer = NO_ENTITY});
}

// What a Birth makes. An announced actor is a warning first, if its rules ask for one.
typedef enum { BIRTH_ACTOR, BIRTH_ANNOUNCED, BIRTH_WARNING, BIRTH_PICKUP } BirthKind;

// An entity to be made at the end of this tick.
typedef struct {
    BirthKind kind;
    Entity parent;  // births go in the order of their parents' creation...
    uint32_t order; // ...and then as they were queued
    Entity spent;   // whose death or wound brings it about, or NO_ENTITY
    Origin origin;
    Team team;
    uint16_t announce; // unless 0, in place of the actor's own
    Position position;
    Direction direction;
    union {
        PendingSpawn spawn; // of an actor, announced or not
        Warning warning;
        Pickup pickup;
    };
} Birth;

ARRAY_TYPE(Births, births, Birth)

// A full queue takes no more, and stops the game.
static inline bool births_are_full(const Births *births) {
    return births->count > MAX_QUEUED;
}

static inline void births_queue(Births *births, Birth birth) {
    birth.order = (uint32_t)births->count;
    if (!births_are_full(births))
        births_push(births, birth);
}

#endif
