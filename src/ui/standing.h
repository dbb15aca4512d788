// Where one player stands after a game: what their earnings and their next goal are worked out
// from.
#ifndef KIRIMAI_UI_STANDING_H
#define KIRIMAI_UI_STANDING_H

#include "game/queries/tally.h"
#include "store/profile/facts.h"
#include "ui/wording.h"

// It points at what belongs to others.
typedef struct {
    const Rules *rules;
    const Profile *profile; // with what was earned
    Earned earned;          // all zeros if the game could earn nothing
    const Tally *tally;     // of the whole game, or NULL
    int seat, weapon;
    bool has_won;
    int wave; // the last that was played
} Standing;

// The one that the game was played at.
static inline int standing_rank(const Standing *standing) {
    const Rules *rules = standing->rules;
    int rank = rules->difficulty_count - 1;
    while (rank > 0 && strcmp(rules->difficulties[rank].name, rules->difficulty.name) != 0)
        rank--;
    return rank;
}

static inline int standing_best_rank(const Standing *standing, int weapon) {
    return profile_best_rank(standing->profile, standing->rules->game.name, standing->rules,
                             weapon);
}

static inline bool deed_opens(const DeedRules *deed, const WeaponRules *weapon) {
    return strcmp(weapon->earned_by, deed->name) == 0;
}

#endif
