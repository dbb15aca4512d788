// What the codex lists for one built-in game: all that can be met there, and whether it has been.
#ifndef KIRIMAI_UI_TITLE_CODEX_ENTRIES_H
#define KIRIMAI_UI_TITLE_CODEX_ENTRIES_H

#include "store/profile/history.h"
#include "store/profile/profile.h"
#include "store/rules/source.h"
#include "view/hud/menu.h"

// The parts of the codex, in order.
typedef enum {
    CHAPTER_ENEMIES,
    CHAPTER_BOSSES,
    CHAPTER_UPGRADES,
    CHAPTER_STORY,
    CHAPTER_COUNT
} Chapter;

// One row, and its page. It points at no Rules, so those can be freed for a fight.
typedef struct {
    const BuiltInRules *game;
    Chapter chapter;
    int id;         // the place in the Rules of its actor, upgrade or line
    int first_wave; // these two are of an enemy, as in the Cast
    bool is_summons;
    bool is_met;
    char label[2 * NAME_SIZE]; // these two give nothing away until it is met
    Sign sign;
} CodexEntry;

ARRAY_TYPE(CodexEntries, codex_entries, CodexEntry)

static inline bool chapter_has_fighters(Chapter chapter) {
    return chapter == CHAPTER_ENEMIES || chapter == CHAPTER_BOSSES;
}

// By chapter, and enemies in the order in which they can come. An improvement has no entry, since
// it is on the page of what it improves. The caller calls codex_entries_fini.
CodexEntries codex_entries_of(const BuiltInRules *game, const Rules *rules, const Profile *profile);

// Whose codex it is.
typedef struct {
    const Profile *profile;
    const EnemyRecords *records; // in the entry's game
    int weapon;                  // against which an enemy who takes the hero's is shown
} CodexReader;

// It points at the rules, which are those of the entry's game. See codex_page.c.
MenuPage codex_page(const CodexEntry *entry, const Rules *rules, const CodexReader *reader);

#endif
