// Finds what a rules file says that is accepted and does nothing.
#ifndef KIRIMAI_STORE_RULES_WARNINGS_H
#define KIRIMAI_STORE_RULES_WARNINGS_H

#include "store/rules/draft.h"

// For rules that have no mistakes. Each warning is added to the draft as a mistake would be. They
// are about the file that was asked for, and not its bases, which other files may use differently.
void rules_warn(const Rules *rules, Draft *draft);

#endif
