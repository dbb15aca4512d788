// What happens within a tick: hits, events, the firings of triggers, and the queues of births and
// deaths. Each is a list that some systems write and any number read.
#ifndef KIRIMAI_GAME_RESOURCES_EVENTS_H
#define KIRIMAI_GAME_RESOURCES_EVENTS_H

#include "game/components.h"
#include "game/resources/work.h"

// What does the harm. A cut and a touch are blows; nothing stops the others.
typedef enum { HARM_CUT, HARM_TOUCH, HARM_STATUS, HARM_FALL, HARM_RING } Harm;

static inline bool harm_is_blow(Harm harm) {
    return harm == HARM_CUT || harm == HARM_TOUCH;
}

// One harm that reaches one victim.
typedef struct {
    Entity attacker, victim; // only a blow has an attacker
    Entity owner;            // who gets the credit: the attacker, or whoever shot it
    uint32_t swing;          // the Animator's `plays`, or 0 for a body that always hurts
    int repeat_after;        // ticks before this swing may hit this victim again
    int damage;
    int dealt; // the health that it really takes
    float knockback;
    Vec direction; // away from the attacker, of length 1
    Vec place;
    const ActorRules *source; // the attacker's kind, or else what to name as the cause
    uint8_t harm;             // a Harm
    uint8_t blow;             // a Blow
    bool blocked;
    bool parried; // and so blocked too
} Hit;

static inline bool hit_is_blow(const Hit *hit) {
    return harm_is_blow((Harm)hit->harm);
}

// Whether the victim's mercy spares it this hit, and starts with it.
static inline bool hit_heeds_mercy(const Hit *hit) {
    return hit_is_blow(hit) || hit->harm == HARM_FALL;
}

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

// In a block and a parry, as in a hit, `by` attacks and `to` defends.
typedef enum {
    GAME_EVENT_HIT,
    GAME_EVENT_BLOCK,
    GAME_EVENT_PARRY,
    GAME_EVENT_KILL,
    GAME_EVENT_PICKUP, // `by` takes an upgrade, a door or a dropped actor
    GAME_EVENT_WAVE,   // one begins
    GAME_EVENT_CLASH,  // one for each of the two blades
    GAME_EVENT_SWING,
    GAME_EVENT_DASH,
} GameEventType;

// Something that happened on this tick. Triggers, the view and `--states` read these.
typedef struct {
    GameEventType type;
    Entity by, to; // or NO_ENTITY. In a hit, `by` may be a shot; in a kill, it is the shot's owner
    int amount;    // the health that a hit took, or a wave's number
    Harm harm;     // of a hit
    Vec place;
    const char *name; // of what was picked up or killed, or NULL
} GameEvent;

// In an order that does not depend on storage.
ARRAY_TYPE(GameEvents, game_events, GameEvent)

// The Causes, as bits, that an event is for its `by` and for its `to`.
static inline int event_causes_for_doer(const GameEvent *event) {
    switch (event->type) {
    case GAME_EVENT_HIT:
        return event->harm == HARM_TOUCH ? 1 << CAUSE_HIT | 1 << CAUSE_TOUCH
               : event->harm == HARM_CUT ? 1 << CAUSE_HIT
                                         : 0;
    case GAME_EVENT_KILL:
        return 1 << CAUSE_KILL;
    case GAME_EVENT_CLASH:
        return 1 << CAUSE_CLASH;
    case GAME_EVENT_SWING:
        return 1 << CAUSE_SWING;
    case GAME_EVENT_DASH:
        return 1 << CAUSE_DASH;
    default:
        return 0;
    }
}

static inline int event_causes_for_receiver(const GameEvent *event) {
    switch (event->type) {
    case GAME_EVENT_HIT:
        return harm_is_blow(event->harm) ? 1 << CAUSE_HURT : 0;
    case GAME_EVENT_BLOCK:
        return 1 << CAUSE_BLOCK;
    case GAME_EVENT_PARRY:
        return 1 << CAUSE_PARRY;
    case GAME_EVENT_PICKUP:
        return 1 << CAUSE_TOUCH;
    default:
        return 0;
    }
}

// A trigger of `self` that has fired, and whose effects fall on `recipient`.
typedef struct {
    const TriggerRules *trigger;
    Entity self, recipient;
    uint32_t order; // tells apart two firings that are alike in the rest
} Firing;

// In the order of their selves' creation, then of the triggers, then of the recipients.
ARRAY_TYPE(Firings, firings, Firing)

// An entity that goes on this tick, with what readers need to know once it is gone.
typedef struct {
    Entity entity;
    Entity killer;            // NO_ENTITY when nobody did it
    const ActorRules *source; // of the Hit that killed it, or NULL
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

// A full queue takes no more, and stops the game.
static inline bool births_are_full(const Births *births) {
    return births->count > MAX_QUEUED;
}

static inline void births_queue(Births *births, Birth birth) {
    birth.order = (uint32_t)births->count;
    if (!births_are_full(births))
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
