// Where one player stands after a game: what their earnings and their next goal are worked out
// from.
#ifndef KIRIMAI_UI_ENDING_STANDING_H
#define KIRIMAI_UI_ENDING_STANDING_H

#include "game/queries/tally.h"
#include "store/profile/facts.h"
#include "ui/wording.h"

// It points at what belongs to others.
typedef struct {
    const Rules *rules;
    const Rules *today;     // the built-in rules of that name, with their whole ladder
    const Profile *profile; // with what was earned
    Earned earned;          // all zeros if the game could earn nothing
    const Tally *tally;     // of the whole game, or NULL
    int seat, weapon;
    bool has_won;
    int wave; // the last that was played, or 0 if today's are others
} Standing;

// Ranks are places among today's difficulties. This is the one that the game was played at.
int standing_rank(const Standing *standing);
// With the player's weapon, or with any. It may be NO_RANK.
int standing_best_rank(const Standing *standing, bool with_any_weapon);
// The one that the game has opened, or NULL.
const DifficultyRules *standing_opened_rank(const Standing *standing);

#endif
