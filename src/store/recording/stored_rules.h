// The rules as a recording holds them, between "begin rules" and "end rules", and their hashes.
#ifndef KIRIMAI_STORE_RECORDING_STORED_RULES_H
#define KIRIMAI_STORE_RECORDING_STORED_RULES_H

#include <stdint.h>

#include "base/error.h"
#include "game/rules.h"

// With `base` and `like` worked out, rules can be far longer than their files.
enum { STORED_RULES_MAX_BYTES = 6 << 20 };

// Returns text for the caller to free, or NULL if it could not be read back.
char *stored_rules_make(const Rules *rules, Error *error);
// The hash of any text, in which white space does not count.
uint64_t stored_rules_checksum(const char *text);
// What tells edited rules apart in the scores: the same hash of what stored_rules_make gave, but
// for a lone game without the keys that cannot change one.
uint64_t stored_rules_digest(const char *text, bool is_lone);

#endif
