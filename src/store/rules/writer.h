// Writes resolved rules as one file that builds on no other and reads back to the same Rules.
#ifndef KIRIMAI_STORE_RULES_WRITER_H
#define KIRIMAI_STORE_RULES_WRITER_H

#include <stdio.h>

#include "game/rules.h"

// The caller checks the stream for errors.
void rules_write(FILE *out, const Rules *rules);

#endif
