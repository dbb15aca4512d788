// The score files of an account. Games with weapons or several seats have a second file with more
// columns, so that a program that knows only the first can still run beside this one.
// See kirimai-recording(5).
#ifndef KIRIMAI_STORE_SCORES_SCORE_FILE_H
#define KIRIMAI_STORE_SCORES_SCORE_FILE_H

#include "store/scores/scores.h"

enum { SCORES_MAX_BYTES = 64 << 20, GUEST_MAX_SCORES = 500 };
// A guest's game sets no damaged file aside once so many are there, and removes none of them.
enum { GUEST_SCORES_ASIDE = 3 };

// No file is no scores. Lines that cannot be read are left out, and `damage` names the first; it is
// otherwise empty. Call scores_fini either way.
bool scores_load(Scores *scores, Error *damage, Error *error);
// Adds the entry, unless its run has scored already, and leaves the whole table in `scores`. A
// damaged file is first set aside.
bool scores_add(Scores *scores, const ScoreEntry *entry, bool is_guest, Error *error);
// Drops the scores of the guest of that name, and takes the name off shared games and duels.
bool scores_forget(const char *player, Error *error);

#endif
