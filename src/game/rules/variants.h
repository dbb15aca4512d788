// Actors with a weapon, upgrades and statuses applied, worked out as a game needs them. Each never
// changes or moves once it is made, so components point at it and the copies of a World share it.
// What one copy adds later, no other sees.
#ifndef KIRIMAI_GAME_RULES_VARIANTS_H
#define KIRIMAI_GAME_RULES_VARIANTS_H

#include "game/rules.h"

// An actor of the rules, and what has been done to it.
typedef struct {
    const ActorRules *base;
    const WeaponRules *weapon; // or NULL
    StatusMask statuses;
    Loadout loadout;
} VariantKey;

// The limit is far more than any game meets, and some tens of megabytes.
enum { VARIANT_BUCKETS = 64, MAX_VARIANTS = 16384 };

typedef struct Variant Variant;

// A hash table of linked lists, which grow only at their heads. So two tables can share all that
// they had in common, and go their own ways from there. All zeros is empty.
typedef struct {
    Variant *buckets[VARIANT_BUCKETS];
    int count;
    bool failed; // it once found no memory, or was full
} Variants;

// Leaves it empty. A variant is freed when the last table that has it lets go.
void variants_clear(Variants *variants);
void variants_copy(Variants *to, const Variants *from);

// The keys of the actor, with all that has been done to it.
ActorRules variant_rules(const VariantKey *key, const Rules *rules);
// The same, but kept. Out of memory or past MAX_VARIANTS, it sets `failed` and gives the base.
const ActorRules *variants_get(Variants *variants, const VariantKey *key, const Rules *rules);

#endif
