// Which causes can happen to an actor, and so which triggers fire and whom their effects find.
#ifndef KIRIMAI_STORE_RULES_CAUSES_H
#define KIRIMAI_STORE_RULES_CAUSES_H

#include "store/rules/usage.h"

// The bit of a Cause.
#define ON(cause) (1 << CAUSE_##cause)

// Why that never happens to the actor, or NULL if it may.
const char *why_never_happens(Cause cause, const Role *role, const Usage *usage,
                              const Rules *rules);
// Those of the Causes, as bits, that may.
int possible_causes(int causes, const Role *role, const Usage *usage, const Rules *rules);

// What a trigger may do, with all the actors that have it.
typedef struct {
    bool fires;
    bool has_other;
    bool finds_fighter, finds_health, finds_posture, finds_hero; // among recipients who live on
} TriggerReach;

TriggerReach trigger_reach(int trigger, const Usage *usage, const Rules *rules);

#endif
