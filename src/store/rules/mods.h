// What can be told of a list of mods without loading them: their game, and their label.
#ifndef KIRIMAI_STORE_RULES_MODS_H
#define KIRIMAI_STORE_RULES_MODS_H

#include "store/rules/source.h"

enum { MAX_CHOSEN_MODS = 9 };

// A game and its mods, in order, as a menu names them.
typedef struct {
    RulesEntry game, mods[MAX_CHOSEN_MODS];
    int count;
} ModChoice;

// What is read from a pipe ahead of the game would be missed by it.
bool rules_are_piped(const char *name);
// Reads the rest of a file for its `base`, which is left empty if there is none. Returns whether
// it names a hero.
bool rules_read_base(Lines *lines, Path *base);
// False for what is only a mod: neither it nor any base of it names a hero. Rules that cannot be
// read count as a game, so that a menu lists them and says what is wrong.
bool rules_are_game(const char *name);

// The name or path of the game that the first mod with a `base` is for, through any other mods that
// it builds on; or a later mod's game, if that builds on this one. Returns whether any has a base.
bool mods_find_game(Path *game, StringList mods);

// Their names without folders, with commas. It ends in dots if they do not all fit.
void mods_label(char *label, size_t size, StringList mods);
// "journey+frost+moat", from such a label, or else just the rules. It too may end in dots.
void mods_name_game(char *name, size_t size, const char *rules, const char *label);

#endif
