// The weapons and ranks that menus offer a player. Options take any, and so may a game that the
// player joins.
#ifndef KIRIMAI_UI_UNLOCKED_H
#define KIRIMAI_UI_UNLOCKED_H

#include "store/profile/facts.h"

// Of one game's rules.
typedef struct {
    int weapons[MAX_WEAPONS]; // places in the rules, with each school after its weapon
    int weapon_count;
    int rank_count; // the first so many difficulties
} Unlocked;

// `is_modded` says that the rules are not just what their name loads.
Unlocked unlocked_in(const Profile *profile, const Rules *rules, bool is_modded);

// The weapon one place on from that one, or back for -1, going round.
int unlocked_weapon_after(const Unlocked *unlocked, int weapon, int places);
// Where that weapon stands among them, or 0 if it is not there.
int unlocked_place_of(const Unlocked *unlocked, int weapon);
// The weapon of that name if it is there, and else the first.
int unlocked_weapon_named(const Unlocked *unlocked, const Rules *rules, const char *name);
// The rank of that name. For one that is locked it is the highest that is not, and for one that the
// rules lack it is the default.
int unlocked_rank_named(const Unlocked *unlocked, const Rules *rules, const char *name);

#endif
