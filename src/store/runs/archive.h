// What becomes of a finished run: its score, its credit, and its place among the player's kept
// recordings.
#ifndef KIRIMAI_STORE_RUNS_ARCHIVE_H
#define KIRIMAI_STORE_RUNS_ARCHIVE_H

#include "store/profile/credit.h"

// For each player: the latest, then the best while there is room. See also pins.h.
enum { ARCHIVE_LATEST = 10, ARCHIVE_MAX_GAMES = 40, ARCHIVE_MAX_BYTES = 32 << 20 };

// Scores and credits the run, and moves its file out of the unfinished runs, or writes one if
// `file` is NULL. It fails if the score or the recording cannot be saved. Then, and also if only
// the credit has failed, the file stays, and doing it again counts nothing twice. If another copy
// has finished under the run's id, the recording gets a new one. The caller holds
// recording_dir_lock.
bool archive_add(const Player *player, Recording *recording, const Path *file, Credit *credit,
                 Error *error);
// Whether the recording of that score is still kept.
bool archive_find(const ScoreEntry *entry, Path *path);

#endif
