// The answer to a wound: one sentence on what the player could have done about it.
#ifndef KIRIMAI_MATCH_ANSWER_H
#define KIRIMAI_MATCH_ANSWER_H

#include "game/queries/tally.h"

// What the rules say of its source, or else of that source's maker. Where they say nothing, it is
// worked out from the blow, and names only moves that `hero` has.
const char *answer_to(Wound wound, const ActorRules *hero, const Rules *rules);

#endif
