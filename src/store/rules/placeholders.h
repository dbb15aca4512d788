// The numbers in a text, such as "{trigger static.chance:%} of cuts". They are read from the keys
// once every layer has been laid, so that a text cannot drift from the rules.
#ifndef KIRIMAI_STORE_RULES_PLACEHOLDERS_H
#define KIRIMAI_STORE_RULES_PLACEHOLDERS_H

#include "store/rules/draft.h"

// Makes each text from its template. Braces that name no number stay as they were written.
void rules_fill_texts(Rules *rules);
// Blames those that were surely meant to name one. Only `check` asks, since a text from before
// there were placeholders may hold anything, and must still load.
void rules_check_texts(const Rules *rules, Draft *draft);

#endif
