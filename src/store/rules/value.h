// One value of a rules file, from its text and back to it.
#ifndef KIRIMAI_STORE_RULES_VALUE_H
#define KIRIMAI_STORE_RULES_VALUE_H

#include <stdio.h>

#include "base/error.h"
#include "store/rules/keys.h"

// Names are looked up in `rules`, whose sections must all have theirs. Errors give only the cause.
bool rules_find_section(const Rules *rules, SectionKind kind, const char *name, int *index,
                        Error *error);
// The same for a weapon, an upgrade or a difficulty that a player has named. Its error names the
// rules, and what they do have.
bool rules_find_choice(const Rules *rules, SectionKind kind, const char *name, int *index,
                       Error *error);
bool rules_value_read(void *value, const RuleKey *key, const char *text, const Rules *rules,
                      Error *error);
// An actor's key in an upgrade: "+1" and "-1" add, "*2" multiplies, and anything else sets.
bool rules_edit_read(Edit *edit, const RuleKey *key, const char *text, const Rules *rules,
                     Error *error);

// What they write reads back to the same bits.
void rules_value_write(FILE *out, const void *value, const RuleKey *key, const Rules *rules);
void rules_edit_write(FILE *out, const Edit *edit, const RuleKey *key, const Rules *rules);

#endif
