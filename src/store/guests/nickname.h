// What a nickname may be, and which names look alike.
#ifndef KIRIMAI_STORE_GUESTS_NICKNAME_H
#define KIRIMAI_STORE_GUESTS_NICKNAME_H

#include <stdint.h>

#include "base/error.h"

enum { NICKNAME_MIN_BYTES = 2, NICKNAME_MAX_BYTES = 12 };

// Only its length and its characters, which every registered nickname has passed.
bool nickname_check_form(const char *nickname, Error *error);
// A hash of what is left of a name once look-alikes are made the same, which Unicode's TR39 calls
// its skeleton. A folder's mark is left out.
uint64_t nickname_skeleton(const char *name);
bool nicknames_look_alike(const char *name, const char *other);
// Whether it could pass for a word that the game shows in place of a name or over the fight, or
// for the operator.
bool nickname_is_label(const char *nickname);

#endif
