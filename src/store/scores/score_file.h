// The score file of an account. Reading it takes in the two files of 1.0 and 1.1, and the next
// score that is added saves the result. See kirimai-recording(5).
#ifndef KIRIMAI_STORE_SCORES_SCORE_FILE_H
#define KIRIMAI_STORE_SCORES_SCORE_FILE_H

#include "store/scores/scores.h"

// The file has a folder of its own, since the right to replace a file is a right to its folder.
#define SCORES_DIR "scoreboard"
#define SCORES_FILE SCORES_DIR "/scores-3"
#define SCORES_LOCK SCORES_DIR "/lock"

enum { SCORES_MAX_BYTES = 64 << 20, GUEST_MAX_SCORES = 1000 };

typedef void (*ScoreVisit)(const ScoreEntry *entry, void *context);

// What an edit has made of a score. One that changes keeps its run, ticks and points.
typedef enum { SCORE_STAYS, SCORE_CHANGES, SCORE_GOES } ScoreFate;
typedef ScoreFate (*ScoreEdit)(ScoreEntry *entry, void *context);

// No file is no scores. Lines that cannot be read are left out, and `damage` names the first; it is
// otherwise empty. It writes nothing. Call scores_fini either way.
bool scores_load(Scores *scores, Error *damage, Error *error);
// One at a time, since a visitor's share of memory may not hold them all.
bool scores_each(ScoreVisit visit, void *context, Error *error);
// It changes when any of the files does, and is never 0. It reads none of them.
uint64_t scores_stamp(void);
// Only the scores of these runs, whose ids it sorts. Any that cannot be read are left out.
Scores scores_of_runs(uint64_t *ids, size_t count);
// Adds the entry, unless its run has scored already. It leaves in `scores` the whole table, or for
// a guest only their own and that run's. A damaged file is first set aside.
bool scores_add(Scores *scores, const ScoreEntry *entry, bool is_guest, Error *error);
// Opens the files of 1.0 and 1.1 for the rest of the process, which is about to be confined. It
// could keep a right to each, but not to the file that such a release then puts in its place.
void scores_hold_old_files(void);
// Rewrites the file with each score as `edit` leaves it. A damaged file is first set aside.
bool scores_edit(ScoreEdit edit, void *context, Error *error);

#endif
