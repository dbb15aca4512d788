// Runs and scores in words, the same on a screen and on standard output.
#ifndef KIRIMAI_UI_WORDING_H
#define KIRIMAI_UI_WORDING_H

#include "store/runs/run_list.h"
#include "store/scores/scores.h"

// A short line of text for the player.
typedef struct {
    char text[192];
} Words;

// Minutes and seconds.
Words words_for_time(int64_t ticks);
Words words_for_run(const RunSummary *run);

// The first columns of a score table. The player's name can follow them.
extern const char score_columns[];
Words words_for_score(const ScoreEntry *entry, size_t rank);

#endif
