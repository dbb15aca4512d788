// Copies rules, in much less memory than writing them out and reading them again would take.
#ifndef KIRIMAI_STORE_RULES_COPY_H
#define KIRIMAI_STORE_RULES_COPY_H

#include "game/rules.h"

// The copy shares nothing with the original, and the caller frees it. NULL for lack of memory.
Rules *rules_copy(const Rules *rules);

#endif
