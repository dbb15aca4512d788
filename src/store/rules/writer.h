// Writes resolved rules as one file that builds on no other and reads back to the same Rules.
#ifndef KIRIMAI_STORE_RULES_WRITER_H
#define KIRIMAI_STORE_RULES_WRITER_H

#include <stdio.h>

#include "store/rules/keys.h"

// The caller checks the stream for errors.
void rules_write(FILE *out, const Rules *rules);
// Whether a key has the value that a file need not give.
bool rules_is_default(const void *value, const RuleKey *key, const Rules *rules);

#endif
