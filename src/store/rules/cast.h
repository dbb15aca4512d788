// Whom a player can meet under some rules, and what each can do to a hero.
#ifndef KIRIMAI_STORE_RULES_CAST_H
#define KIRIMAI_STORE_RULES_CAST_H

#include "game/rules.h"

enum { NEVER_MET = 0 };

// For each actor, the first wave in which it can be met, or NEVER_MET. In rules without waves that
// is 1. A stand-in is met as its original.
typedef struct {
    int first_wave[MAX_ACTORS];
    bool is_summons[MAX_ACTORS]; // in that wave it comes only from another enemy
} Cast;

// The enemies that waves, rooms, groups and stages bring, and those that they call up in turn.
Cast cast_of(const Rules *rules);

// An enemy's attacks. The wind-ups are animations: the first of each sort, or NONE.
typedef struct {
    unsigned blows; // a bit for each Blow, of its own and of its shots
    int guarded_windup, unguardable_windup, harmless_windup;
} Moves;

Moves moves_of(const ActorRules *actor, const Rules *rules);

#endif
