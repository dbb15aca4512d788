// Finds what keeps a room from ever ending.
#ifndef KIRIMAI_STORE_RULES_ENDLESS_H
#define KIRIMAI_STORE_RULES_ENDLESS_H

#include "store/rules/usage.h"

// All who can be in one room: the hero, its groups, stages and enemies, and all that they spawn.
typedef struct {
    const Rules *rules;
    const Usage *usage;
    const WaveRules *wave; // NULL in a game without waves
    bool is_present[MAX_ACTORS];
    bool is_hostile[MAX_ACTORS]; // on another team than the heroes'
    int parents[MAX_ACTORS];     // one that spawns it as a hostile, or NONE
    bool has_drops, floor_falls;
    bool has_captains; // whose fall wins the game
} Company;

Company company_of(const WaveRules *wave, const Usage *usage, const Rules *rules);

// A reason, with what to do about it, or NULL if there is none.
typedef struct {
    const char *reason;
    const char *keys; // of the actor, that bring it about, with spaces between them
} Deadlock;

// Why the room cannot end once that actor is in it.
Deadlock deadlock_by(int id, const Company *company);
// Why nothing in the room fires the trigger, or NULL.
const char *why_never_fired_in(int trigger, const Company *company);

#endif
