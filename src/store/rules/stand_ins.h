// An actor with `takes_weapon` gets a stand-in for each weapon: an ordinary actor, "rival with
// spear", which plays copies of its animations that are shaped like that weapon's swings. Each is
// `like` its original, and a key that a file gives it wins over the one that is worked out here.
// One for a school plays the copies for the school's weapon, if a file makes it like that stand-in.
#ifndef KIRIMAI_STORE_RULES_STAND_INS_H
#define KIRIMAI_STORE_RULES_STAND_INS_H

#include "store/rules/draft.h"

// Adds their sections. It comes before a difficulty and each --set, so that those can name them,
// and so that the rules have the same sections at every difficulty.
void draft_add_stand_ins(Draft *draft);
// Works out their keys, from the weapons as the last layer has left them.
void draft_arm_stand_ins(Draft *draft);

#endif
