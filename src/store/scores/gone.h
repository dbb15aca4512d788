// A player who is forgotten may have sat in a game that others have yet to finish. Its score must
// not bring the name back, nor credit the next player of that name.
#ifndef KIRIMAI_STORE_SCORES_GONE_H
#define KIRIMAI_STORE_SCORES_GONE_H

#include "store/scores/scores.h"

// Gives each seat of that name to SCORE_GONE, and returns whether there was any.
bool score_drop_name(ScoreEntry *entry, const char *name);
// Notes that the name is to be dropped from the score of that run.
bool gone_note(uint64_t run, const char *name, Error *error);
// Drops the names that were so noted.
void gone_apply(ScoreEntry *entry);

#endif
