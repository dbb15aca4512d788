// The finished runs of everyone on this account, and the tables that they fall into.
#ifndef KIRIMAI_STORE_SCORES_SCORES_H
#define KIRIMAI_STORE_SCORES_SCORES_H

#include "store/recording/recording.h"

// One finished run: who played what, and how it ended.
typedef struct {
    RecordingHeader header;
    Ending ending;
    bool is_owner; // of the account; see Player
} ScoreEntry;

// Every score, in the order in which they were added.
ARRAY_TYPE(Scores, scores, ScoreEntry)

// Scores in the order of their tables. It points into a Scores, which must stay as it is.
ARRAY_TYPE(Ranking, ranking, const ScoreEntry *)

// The name of a score table or of its rules, as a player reads it.
typedef struct {
    char text[NAME_SIZE + 64];
} TableName;

// The plain name is only ever that of a built-in game: others are "my.ini" or "arena x2".
TableName score_rules_name(const RecordingHeader *header);
TableName score_table_name(const RecordingHeader *header);
bool score_same_table(const RecordingHeader *a, const RecordingHeader *b);
bool score_same_player(const ScoreEntry *a, const ScoreEntry *b);
// Built-in rules at scale 1, and not a daily challenge.
bool score_table_is_main(const RecordingHeader *header);

// Table by table, main ones first, and in each the best first. It fails for lack of memory.
bool scores_rank(const Scores *scores, Ranking *ranking);
// The place after the last of the table that has the entry at `first`.
size_t ranking_table_end(const Ranking *ranking, size_t first);
// How many of the same player's runs are above it in its table.
int ranking_own_betters(const Ranking *ranking, size_t place);
// NULL if that run has not scored.
const ScoreEntry *scores_find(const Scores *scores, uint64_t id);

#endif
