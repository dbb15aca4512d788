// The assists, which make a game easier on the hands. They are the topmost layer of the rules, and
// are laid once `like` has been worked out, so that they reach the heroes and nothing else.
#ifndef KIRIMAI_STORE_RULES_ASSISTS_H
#define KIRIMAI_STORE_RULES_ASSISTS_H

#include "game/rules.h"
#include "store/text/fields.h"

// A set of assists is an int with these bits.
enum { ASSIST_PARRY = 1 << 0, ASSIST_HARM = 1 << 1 };

// By bit, and ending with NULL.
extern const char *const assist_names[];
// Reads and writes a set, as in "parry, harm".
extern const Field assists_field;

// No Game may be using the rules. After a failure they are fit only to be freed.
bool rules_assist(Rules *rules, int assists, Error *error);

#endif
