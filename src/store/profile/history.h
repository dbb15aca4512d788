// A player's finished runs, a line each in a text file, and all that is worked out from them. Read
// it for a screen, and free it before a fight. See kirimai-recording(5).
#ifndef KIRIMAI_STORE_PROFILE_HISTORY_H
#define KIRIMAI_STORE_PROFILE_HISTORY_H

#include "store/profile/history_line.h"

// The oldest first.
ARRAY_TYPE(PastRuns, past_runs, PastRun)
// One for each game that was played.
ARRAY_TYPE(GameTotals, game_totals, Totals)
// One for each enemy that was met.
ARRAY_TYPE(EnemyRecords, enemy_records, EnemyRecord)

// All zeros is an empty history.
typedef struct {
    PastRuns runs;     // the latest, up to the limit. Of their lists, they have only `build`.
    GameTotals totals; // of all runs, those past the limit too
} History;

// These three read as much as can be read, and write nothing. No file is no runs. `trouble` names
// what was wrong, and is otherwise empty. The caller calls the result's fini.
History history_load(const Player *player, Error *trouble);
GameTotals history_totals(const Player *player, Error *trouble);
// Against the enemies of the built-in game of that name.
EnemyRecords history_records(const Player *player, const char *rules, Error *trouble);
void history_fini(History *history);

// Of that game, or of all if it is NULL.
Totals totals_of(const GameTotals *totals, const char *rules);
// All zeros for one that was never met in a finished run. A stand-in goes by its original's name.
EnemyRecord record_against(const EnemyRecords *records, const char *actor);
// Whether the player still has the recording of that run.
bool past_run_find_recording(const PastRun *run, const Player *player, Path *path);

// These add what one line of the file says, which may be nothing.
void totals_add(GameTotals *totals, const HistoryLine *line);
void records_add(EnemyRecords *records, const HistoryLine *line);

#endif
