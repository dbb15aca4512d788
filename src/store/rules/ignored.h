// Which keys do nothing, given the rest of their section and the part that it has in a game.
#ifndef KIRIMAI_STORE_RULES_IGNORED_H
#define KIRIMAI_STORE_RULES_IGNORED_H

#include "store/rules/usage.h"

// Why the key does nothing in that section, which is in use, or NULL if it may do something. The
// words complete "it does nothing: ...".
const char *why_ignored(const RuleKey *key, const Rules *rules, const Usage *usage,
                        SectionKind kind, int index);

#endif
