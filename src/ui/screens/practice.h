// What a player practises, and the menu in which its phase and weapon are chosen.
#ifndef KIRIMAI_UI_SCREENS_PRACTICE_H
#define KIRIMAI_UI_SCREENS_PRACTICE_H

#include "ui/screens/screens.h"

// One enemy of a game's rules.
typedef struct {
    // Each fight gets a copy of `rules`, unless `reloads` names a game to load for it. Then `rules`
    // may be freed before the first fight, and are those of the fight from then on.
    const Rules *rules;
    const char *reloads;
    int assists; // that the rules have already
    int enemy, phases, phase, weapon;
    Loadout build; // of the run that it comes from, and only for this weapon:
    int build_weapon;
    bool is_modded; // so that every weapon is offered
} Practice;

// A built-in game at that difficulty, or at its usual one if it lacks that.
Rules *practice_load(const char *game, const char *difficulty, ErrorSink *sink);
// Of rules that practice_load gave, at the session's difficulty.
Practice practice_of(const char *game, const Rules *rules, int enemy, int weapon);
// Whoever felled the viewer's hero, in the phase that it had reached, and with the hero's weapon
// and upgrades. The enemy is NONE if nobody did.
Practice practice_after(const Match *match);
// "The Huntress, from phase 2, with the spear".
Words words_for_practice(const Practice *practice);
// Whether there is more than one phase or weapon.
bool practice_has_choices(const Practice *practice);
// Asks for those, if there is a choice. Returns whether to fight.
bool practice_ask(Session *session, const Match *backdrop, Practice *practice);
// A failure is told to the player, and leaves nothing to close.
bool practice_open(Session *session, Match *match, Practice *practice);

// Plays it until the player has had enough.
void screen_practise(Session *session, Practice practice);

#endif
