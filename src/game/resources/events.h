// What happens on a tick, and the triggers that it fires: lists that some systems add to and any
// number read.
#ifndef KIRIMAI_GAME_RESOURCES_EVENTS_H
#define KIRIMAI_GAME_RESOURCES_EVENTS_H

#include "game/resources/hits.h"

// In a block and a parry, as in a hit, `by` attacks and `to` defends. Add new types at the end.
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
    GAME_EVENT_BREAK,     // `by` breaks the posture of `to`
    GAME_EVENT_DEATHBLOW, // it comes beside the hit, and a kill if there is one
} GameEventType;

// Something that happened on this tick. Triggers, the view and `--states` read these.
typedef struct {
    GameEventType type;
    Entity by, to; // or NO_ENTITY. In a hit, `by` may be a shot; in a kill, it is the shot's owner
    int amount;    // the health that a hit took, or a wave's number
    Harm harm;     // of a hit
    Blow blow;     // likewise
    const ActorRules *source; // of a hit, a block or a parry: what to name as its cause
    int maker;                // the actor whose doing that source is, or NONE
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
    case GAME_EVENT_BREAK:
        return 1 << CAUSE_BREAK;
    case GAME_EVENT_DEATHBLOW:
        return 1 << CAUSE_DEATHBLOW;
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
    case GAME_EVENT_BREAK:
        return 1 << CAUSE_BROKEN;
    default:
        return 0;
    }
}

// A trigger of `self` that has fired, and whose effects fall on `recipient`.
typedef struct {
    const TriggerRules *trigger;
    Entity self, other, recipient;
    Entity spent; // whose death or wound has fired it, or NO_ENTITY
    int causes;
    uint64_t roll;  // that its chance was decided by
    uint32_t order; // in which it was added, to sort two that are alike in the rest
} TriggerEffect;

// In the order of their selves' creation, then of the triggers, then of the recipients.
ARRAY_TYPE(TriggerEffects, trigger_effects, TriggerEffect)

#endif
