// Practice is a game's rules with one wave, which has one enemy or is one room, and is not scored.
#ifndef KIRIMAI_STORE_RULES_PRACTICE_H
#define KIRIMAI_STORE_RULES_PRACTICE_H

#include "store/rules/keys.h"

// Whether that actor is a fighter, other than the hero, who can be felled.
bool practice_has_enemy(const Rules *rules, int actor);
// Turns the rules into those for fighting such an enemy from one of its phases, which count from 0.
// Their actors, weapons and upgrades stay in their places. It fails only for lack of memory.
bool practice_lay(Rules *rules, int enemy, int phase);

// Whether that section is such an enemy, or a wave or a room to which somebody comes.
bool practice_has(const Rules *rules, SectionKind kind, int index);
// As practice_lay, for such a wave or room.
bool practice_lay_room(Rules *rules, SectionKind kind, int index);

#endif
