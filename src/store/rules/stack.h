// Which files make up some rules, and in what order: the bases of a file, the file, and the mods,
// each after what it builds on.
#ifndef KIRIMAI_STORE_RULES_STACK_H
#define KIRIMAI_STORE_RULES_STACK_H

#include "store/rules/reader.h"

// Fills draft->written.
void draft_lay_files(Draft *draft, Lines *lines, const RulesRequest *request);

#endif
