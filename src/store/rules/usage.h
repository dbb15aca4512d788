// Which sections of some rules can come into a game, and what each actor can then do.
#ifndef KIRIMAI_STORE_RULES_USAGE_H
#define KIRIMAI_STORE_RULES_USAGE_H

#include "store/rules/keys.h"

// The part that one actor has in a game.
typedef struct {
    ActorRules actor; // with all that a weapon, an upgrade or a status can add to it
    bool is_hero;
    bool is_other;     // it also comes as one that no seat steers
    bool keeps_team;   // somewhere it does not take the team of its group or its parent
    bool is_announced; // somewhere it arrives during a game
    bool is_brought;   // by a wave, a room or a squad
    bool is_bought;    // from the budget of a wave
    bool is_drawn;     // as the `one_of` of a wave
    bool plays[MAX_ANIMATIONS];
    bool cuts, touches, parries;
} Role;

// It is large, so it belongs on the heap.
typedef struct {
    bool is_used[SECTION_COUNT][MAX_OF_A_KIND];
    Role roles[MAX_ACTORS];
    bool has_marchers;
} Usage;

// Of rules that have no mistakes. The caller frees it. NULL for lack of memory.
Usage *usage_of(const Rules *rules);
bool trigger_is_fired_by_animation(int trigger, const Rules *rules);
// Why the key does nothing in that section, which is in use, or NULL if it may do something. The
// words complete "it does nothing: ...".
const char *why_ignored(const RuleKey *key, const Rules *rules, const Usage *usage,
                        SectionKind kind, int index);

#endif
