// A player's unfinished runs.
#ifndef KIRIMAI_STORE_RUNS_RUN_LIST_H
#define KIRIMAI_STORE_RUNS_RUN_LIST_H

#include "store/recording/recording.h"
#include "store/runs/recording_dir.h"

// How many unfinished runs are kept, besides those that are being played.
enum { RUNS_KEPT = 5 };
// How many a guest keeps of the files that were set aside when a run was resumed. Others keep all.
enum { GUEST_RUNS_ASIDE = 5 };

// What a menu shows of an unfinished run.
typedef struct {
    RecordingEntry file;
    bool is_in_play; // by another process
    Error trouble;   // why it cannot be opened, or empty; if it can, the rest is filled in
    RecordingHeader header;
    int wave;
    int64_t ticks;
} RunSummary;

// A player's unfinished runs.
ARRAY_TYPE(RunList, run_list, RunSummary)

// Whether another process is playing it. This process must not be.
bool run_file_is_in_play(const Path *path);
// The newest first, without the copies of shared games that others have finished.
// It changes nothing. The caller calls run_list_fini.
RunList runs_list(const Player *player);
// Scores the runs that ended just as their process did, and removes the oldest unfinished ones and
// a guest's set-aside files past their limits. A run that cannot be read is left alone. This
// process must have no run open.
void runs_prune(const Player *player);

#endif
