// Writes resolved rules as one file that builds on no other and reads back to the same Rules.
#ifndef KIRIMAI_STORE_RULES_WRITER_H
#define KIRIMAI_STORE_RULES_WRITER_H

#include <stdio.h>

#include "store/rules/keys.h"

// The rules of one game, in which its difficulty's changes are already made. The caller checks the
// stream for errors.
void rules_write(FILE *out, const Rules *rules);
// Rules for every difficulty. `changed` has what each of them makes of the rules, or NULL for one
// that has only factors.
void rules_write_with(FILE *out, const Rules *rules, const Rules *const *changed);
// One [drawing], which may be a stock one.
void rules_write_drawing(FILE *out, DrawingRules drawing);
// Whether a key has the value that a file need not give.
bool rules_is_default(const void *value, const RuleKey *key, const Rules *rules);

#endif
