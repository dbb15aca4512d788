// A player's unfinished runs. They are kept until they end, or the player deletes them.
#ifndef KIRIMAI_STORE_RUNS_RUN_LIST_H
#define KIRIMAI_STORE_RUNS_RUN_LIST_H

#include "store/runs/recording_dir.h"

// How many a guest keeps of the files that were set aside when a run was resumed. Others keep all.
enum { GUEST_RUNS_ASIDE = 5 };

// What a menu shows of an unfinished run.
typedef struct {
    RecordingEntry file;
    bool is_in_play; // by another process
    bool is_in_older_release;
    Error trouble; // why it cannot be opened, or empty; if it can, the rest is filled in
    RecordingHeader header;
    int wave;
    const char *wave_noun;
    bool has_cleared_room; // and gone on to the next; a duel's round is none
    int64_t ticks;
} RunSummary;

// Whether another process is playing it. This process must not be.
bool run_file_is_in_play(const Path *path);
// Whether such a process writes it in an older format. It could not take the run back.
bool run_file_is_in_older_release(const Path *path);
// The newest first. It reads little of each, and changes nothing. The caller calls
// recording_dir_fini.
RecordingDir runs_list(const Player *player);
// It reads the whole file, so ask only for those that are shown.
RunSummary run_summarize(const Player *player, const RecordingEntry *file);
// How many files there are besides that run's, with those whose scores wait to be saved.
size_t runs_count_others(const Player *player, uint64_t id);
// It refuses one that is being played.
bool runs_delete(const Player *player, FileName name, Error *error);
// Scores and credits the runs that ended but could not be then. It credits and removes a copy of a
// shared game that is all in the recording of those who finished it. It removes a guest's set-aside
// files past their limit. This process must be playing no run.
void runs_settle(const Player *player);

#endif
