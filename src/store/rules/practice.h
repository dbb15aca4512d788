// Practice is a game's rules with one wave, which has one enemy and is not scored.
#ifndef KIRIMAI_STORE_RULES_PRACTICE_H
#define KIRIMAI_STORE_RULES_PRACTICE_H

#include "base/error.h"
#include "game/rules.h"

// Whether that actor is a fighter, other than the hero, who can be felled.
bool practice_has_enemy(const Rules *rules, int actor);
// The rules for fighting such an enemy from one of its phases, which count from 0. Their actors,
// weapons and upgrades are in the same places. The caller frees them. NULL after an error.
Rules *practice_rules(const Rules *rules, int enemy, int phase, ErrorSink *sink);

#endif
