// What a player practises, and the menu in which its phase and weapon are chosen.
#ifndef KIRIMAI_UI_PRACTICE_PRACTICE_H
#define KIRIMAI_UI_PRACTICE_PRACTICE_H

#include "store/rules/reader.h"
#include "ui/screens/screens.h"

// One enemy or room of a game's rules.
typedef struct {
    // Each fight gets a copy of `rules`, unless `reloads` names a game to load for it. Then `rules`
    // may be freed before the first fight, and are those of the fight from then on.
    const Rules *rules;
    const char *reloads;
    int assists;             // that the rules have already
    const MatchPlan *origin; // the modded game whose files can be read again, or NULL
    Rules *read_again;       // `rules` once they have been, which screen_practise frees
    SectionKind kind;        // of the subject: an actor, a wave or a room
    int subject, phases, phase, weapon;
    Loadout build; // of the run that it comes from, and only for this weapon:
    int build_weapon;
    bool is_modded; // so that every weapon is offered
} Practice;

// A built-in game at that difficulty, or at its usual one if it lacks that.
Rules *practice_load(const char *game, const char *difficulty, ErrorSink *sink);
// Of rules that practice_load gave, at the session's difficulty.
Practice practice_of(const char *game, const Rules *rules, int enemy, int weapon);
// Of rules that were read for that modded game.
Practice practice_in_mods(const MatchPlan *origin, const Rules *rules, SectionKind kind,
                          int subject, int weapon);
// Whoever felled the viewer's hero, in the phase that it had reached, and with the hero's weapon
// and upgrades. The subject is NONE if nobody did.
Practice practice_after(const Match *match);
// "The Huntress, from phase 2, with the spear".
Words words_for_practice(const Practice *practice);
// Whether there is more than one phase or weapon.
bool practice_has_choices(const Practice *practice);
// Asks for those, if there is a choice. Returns whether to fight.
bool practice_ask(Session *session, const Match *backdrop, Practice *practice);
// A failure is told to the player, and leaves nothing to close.
bool practice_open(Session *session, Match *match, Practice *practice);

// These two read a modded game's files, and show any mistakes. See reading.c.
// NULL after a mistake. `has_old` says that rules which were read before will play on.
Rules *practice_read(Session *session, const Match *backdrop, const MatchPlan *origin,
                     const ChangeSink *changes, bool has_old);
// From its origin. Returns whether the practice now has the new rules.
bool practice_read_again(Session *session, const Match *backdrop, Practice *practice);

// Plays it until the player has had enough.
void screen_practise(Session *session, Practice practice);
// Offers every enemy and room of a modded game, met or not.
void screen_practise_mods(Session *session, const MatchPlan *origin);

#endif
