// What becomes of a finished run: its score, and its place among the player's kept recordings.
#ifndef KIRIMAI_STORE_RUNS_ARCHIVE_H
#define KIRIMAI_STORE_RUNS_ARCHIVE_H

#include "store/scores/scores.h"

// For each player: the latest, then the best while there is room.
enum { ARCHIVE_LATEST = 10, ARCHIVE_MAX_GAMES = 40, ARCHIVE_MAX_BYTES = 32 << 20 };

// Scores the run and moves its file out of the unfinished runs, or writes one if `file` is NULL.
// If that fails the file stays, and doing it again scores nothing twice. If another copy has
// finished under the run's id, the recording gets a new one. The caller holds recording_dir_lock.
bool archive_add(const Player *player, Recording *recording, const Path *file, Error *error);
// Whether the recording of that score is still kept.
bool archive_find(const ScoreEntry *entry, Path *path);

#endif
