// Finds what is wrong with rules as a whole, or does nothing, once each value has been read.
#ifndef KIRIMAI_STORE_RULES_CHECK_H
#define KIRIMAI_STORE_RULES_CHECK_H

#include "store/rules/draft.h"
#include "store/rules/usage.h"

// The most entities that one actor may turn into, through all that it and they set off.
enum { MAX_SPAWN_TREE = 10000 };

// Adds what it finds to the draft's mistakes.
void rules_check(const Rules *rules, Draft *draft);
// The larger parts of it, each in a file of its own.
void check_waves(const Rules *rules, Draft *draft);
void check_stages(const Rules *rules, Draft *draft);
void check_spawn_trees(const Rules *rules, Draft *draft);
void check_deeds(const Rules *rules, Draft *draft);
void check_lines(const Rules *rules, Draft *draft);

// Why nobody can do the deed, or NULL if somebody may.
const char *deed_obstacle(const DeedRules *deed, const Rules *rules, const Usage *usage);
// What a warning says after the line's title, or NULL. `is_inherited` if a base has the line too.
const char *line_fault(const Rules *rules, int id, bool is_inherited);

// For rules that have no mistakes. Each warning is added to the draft as a mistake would be. They
// are about the file that was asked for, and not its bases, which other files may use differently.
void rules_warn(const Rules *rules, Draft *draft);

#endif
