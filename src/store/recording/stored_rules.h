// The rules as a recording holds them: the text between "begin rules" and "end rules", which the
// digest is of, and the keys that are kept aside because they cannot change a lone game.
#ifndef KIRIMAI_STORE_RECORDING_STORED_RULES_H
#define KIRIMAI_STORE_RECORDING_STORED_RULES_H

#include <stdint.h>

#include "base/error.h"
#include "game/rules.h"

// With `base` and `like` worked out, rules can be far longer than their files.
enum { STORED_RULES_MAX_BYTES = 6 << 20 };

// Two texts in the syntax of a rules file, each line with its line ending. All zeros is empty.
typedef struct {
    char *text;
    char *aside; // empty in a shared game, whose text has every key
} StoredRules;

// It fails if they could not be read back. Call stored_rules_fini either way.
bool stored_rules_make(StoredRules *stored, const Rules *rules, bool is_lone, Error *error);
void stored_rules_fini(StoredRules *stored);
// Whether a program that reads only format 1 knows every section, key and choice in the text.
bool stored_rules_fit_format_1(const StoredRules *stored);
// White space does not count.
uint64_t rules_text_digest(const char *text);

#endif
