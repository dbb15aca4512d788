// The facts that this release keeps in a profile, and what they open in the menus.
#ifndef KIRIMAI_STORE_PROFILE_FACTS_H
#define KIRIMAI_STORE_PROFILE_FACTS_H

#include "store/profile/profile.h"
#include "store/recording/recording.h"

// The player has finished the dojo, or has cleared a room elsewhere.
bool profile_is_past_dojo(const Profile *profile);
// Whether the player has faced that actor in the built-in game of that name.
bool profile_has_met(const Profile *profile, const char *rules, const char *actor);
bool profile_has_met_any(const Profile *profile, const char *rules);
// Whether that upgrade was ever offered to the player there, or taken.
bool profile_has_seen_upgrade(const Profile *profile, const char *rules, const char *upgrade);
bool profile_has_deed(const Profile *profile, const char *rules, const char *deed);
// With any weapon, if that is NULL.
bool profile_has_won(const Profile *profile, const char *rules, const char *difficulty,
                     const char *weapon);

// These return whether the fact is new. A weapon is empty in rules that have none.
bool profile_add_meeting(Profile *profile, const char *rules, const char *actor);
bool profile_add_upgrade(Profile *profile, const char *rules, const char *upgrade);
bool profile_add_deed(Profile *profile, const char *rules, const char *deed);
bool profile_add_win(Profile *profile, const char *rules, const char *difficulty,
                     const char *weapon);
// These two judge whether the player is past the dojo. That is not earned, so a mod's room will do.
void profile_note_progress(Profile *profile, bool has_cleared_room, Outcome outcome);
void profile_note_tick(Profile *profile, const World *world);

// Of the wins and the deeds, in whatever order they are.
uint64_t profile_digest_of_earnings(const Profile *profile);

// A rank is a place in rules->difficulties, and a weapon one in rules->weapons. In the next three,
// `name` is what the rules were loaded by. It is NULL if they have a mod or a --set over them.
enum { NO_RANK = -1, ANY_WEAPON = -1 };

// The highest that the player has won at, or NO_RANK.
int profile_best_rank(const Profile *profile, const char *name, const Rules *rules, int weapon);
// Whether a menu offers it. Rules that are not built in can earn nothing, so they offer all.
bool profile_offers_rank(const Profile *profile, const char *name, const Rules *rules, int rank);
bool profile_offers_weapon(const Profile *profile, const char *name, const Rules *rules,
                           int weapon);

// For rules that are known to be built in. The weapon is as in profile_has_won.
int profile_best_rank_with(const Profile *profile, const Rules *rules, const char *weapon);

// What one game has added to the profile. All zeros is nothing.
typedef struct {
    bool counts;       // the player can earn in it, and it goes into their history
    bool is_first_win; // at its difficulty, with the player's weapon
    uint64_t deeds;    // a bit for each place in rules->deeds
    int enemies;       // met for the first time
    int upgrades;      // seen for the first time
} Earned;

#endif
