// Finds what is wrong with rules as a whole, once each value has been read.
#ifndef KIRIMAI_STORE_RULES_CHECK_H
#define KIRIMAI_STORE_RULES_CHECK_H

#include "store/rules/draft.h"

// The most entities that one actor may turn into, through all that it and they set off.
enum { MAX_BROOD = 10000 };

// Adds what it finds to the draft's mistakes.
void rules_check(const Rules *rules, Draft *draft);

#endif
