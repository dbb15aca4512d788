// The triggers that have fired on a tick.
#ifndef KIRIMAI_GAME_RESOURCES_TRIGGER_EFFECTS_H
#define KIRIMAI_GAME_RESOURCES_TRIGGER_EFFECTS_H

#include "game/components.h"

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
