// What is worked out from the rules as a game needs it: the frames of the animations, and actors
// with a weapon, upgrades and statuses applied. Nothing in it ever changes or moves, so components
// point into it and the copies of a World share it.
#ifndef KIRIMAI_GAME_RULES_VARIANTS_H
#define KIRIMAI_GAME_RULES_VARIANTS_H

#include "game/animation/pose.h"

// An actor of the rules, and what has been done to it.
typedef struct {
    const ActorRules *base;
    const WeaponRules *weapon; // or NULL
    uint32_t statuses;         // a bit for each
    Loadout loadout;
} VariantKey;

// An actor that has been worked out, in a linked list.
typedef struct Variant {
    VariantKey key;
    ActorRules actor;
    struct Variant *next;
} Variant;

// The limit is far more than any game meets, and some tens of megabytes.
enum { VARIANT_BUCKETS = 256, MAX_VARIANTS = 16384 };

// It is freed when the last World that shares it lets go.
typedef struct {
    const Rules *rules;
    PoseBook poses;
    Variant *variants[VARIANT_BUCKETS]; // a hash table
    int variant_count;
    int references;
    bool failed; // it once found no memory, or was full
} DerivedRules;

// NULL when memory runs out. The rules must outlive it.
DerivedRules *derived_rules_new(const Rules *rules);
DerivedRules *derived_rules_share(DerivedRules *derived);
void derived_rules_release(DerivedRules *derived);

// The keys of the actor, with all that has been done to it.
ActorRules variant_rules(const VariantKey *key, const Rules *rules);
// The same, but kept. Out of memory or past MAX_VARIANTS, it sets `failed` and gives the base.
const ActorRules *derived_actor(DerivedRules *derived, const VariantKey *key);

#endif
