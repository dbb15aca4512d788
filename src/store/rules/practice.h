// Practice is a game's rules with one wave, which has one enemy and is not scored.
#ifndef KIRIMAI_STORE_RULES_PRACTICE_H
#define KIRIMAI_STORE_RULES_PRACTICE_H

#include "game/rules.h"

// Whether that actor is a fighter, other than the hero, who can be felled.
bool practice_has_enemy(const Rules *rules, int actor);
// Turns the rules into those for fighting such an enemy from one of its phases, which count from 0.
// Their actors, weapons and upgrades stay in their places. It fails only for lack of memory.
bool practice_lay(Rules *rules, int enemy, int phase);

#endif
