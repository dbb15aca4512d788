// The finished runs of everyone on this account, and the tables that they fall into.
#ifndef KIRIMAI_STORE_SCORES_SCORES_H
#define KIRIMAI_STORE_SCORES_SCORES_H

#include "store/recording/recording.h"

// What stands for a seat that no person held, or whose person is unknown. Neither can be a player's
// name.
#define SCORE_BOT "(bot)"
#define SCORE_GONE "(gone)"

// One finished run: who played what, and how it ended.
typedef struct {
    RecordingHeader header;
    Ending ending;
    bool is_owner; // of the account; see Player
    bool is_duel;
    FolderMark mark; // of the player's folders
    // Of a shared game: who is credited with each seat, with commas. The header's player is then
    // the one whose copy of the recording goes with the score.
    char players[MAX_SEATS * (PLAYER_NAME_MAX_BYTES + 2)];
} ScoreEntry;

// Every score, in the order in which they were added.
ARRAY_TYPE(Scores, scores, ScoreEntry)

// Scores in the order of their tables. It points into a Scores, which must stay as it is.
ARRAY_TYPE(Ranking, ranking, const ScoreEntry *)

// The name of a score table or of its rules, as a player reads it.
typedef struct {
    char text[NAME_SIZE + 112];
} TableName;

// Whether people played it from its first wave, with no script's help.
bool recording_scores(const Recording *recording);
// Whether it is a built-in game as it comes, with no mod, --set or --scale.
bool header_earns(const RecordingHeader *header);
// How many of the ticks from `first` up to `end` that holder had the seat for. All bots are one.
int64_t recording_ticks_held(const Recording *recording, int seat, const SeatHolder *holder,
                             int64_t first, int64_t end);
// Of a recording that has ended, as kept by that player.
ScoreEntry score_entry_of(const Recording *recording, const Player *player);
// Whose score it is.
Player score_player(const ScoreEntry *entry);
// One name, or those of all seats with commas.
const char *score_players(const ScoreEntry *entry);
// The name in one seat, counted from 0.
SeatHolder score_seat(const ScoreEntry *entry, int seat);
// Whether its recording went into that player's folder.
bool score_is_kept_by(const ScoreEntry *entry, const Player *player);
// The first seat that the player is credited with, or NO_SEAT.
int score_seat_of(const ScoreEntry *entry, const Player *player);

// What tells runs apart. The id alone does not: an older release may have ended the same run in
// another way.
uint64_t run_key(uint64_t id, int64_t ticks, int64_t score);
uint64_t score_key(const ScoreEntry *entry);

// Whether it was played under built-in rules that this release tunes in another way.
bool score_is_retuned(const RecordingHeader *header);

// The plain name is only ever that of a built-in game: others are "my.ini", "arena+frost" or
// "arena x2".
TableName score_rules_name(const RecordingHeader *header);
TableName score_table_name(const RecordingHeader *header);
bool score_same_table(const RecordingHeader *a, const RecordingHeader *b);
bool score_same_player(const ScoreEntry *a, const ScoreEntry *b);
// Below 0 if a's table is listed before b's, and 0 if they are one.
int score_compare_tables(const RecordingHeader *a, const RecordingHeader *b);
// A lone game of built-in rules at scale 1, and not a daily challenge.
bool score_table_is_main(const RecordingHeader *header);

// Table by table, main ones first, and in each the best first. Duels are left out. It fails for
// lack of memory.
bool scores_rank(const Scores *scores, Ranking *ranking);
// The place after the last of the table that has the entry at `first`.
size_t ranking_table_end(const Ranking *ranking, size_t first);
// Whether any game from `first` up to `end` had an assist.
bool ranking_has_assists(const Ranking *ranking, size_t first, size_t end);
// How many of the same player's runs are above it in its table.
int ranking_own_betters(const Ranking *ranking, size_t place);
// NULL if that run has not scored.
const ScoreEntry *scores_find(const Scores *scores, uint64_t id);

// How one person has fared against others under one set of rules.
typedef struct {
    char player[PLAYER_NAME_MAX_BYTES + 1];
    int wins, losses;
    const RecordingHeader *header; // of one such duel, for score_duel_table_name
} DuelRow;

// Rules by rules, and in each the most wins first. It points into a Scores.
ARRAY_TYPE(DuelTable, duel_table, DuelRow)

// It fails for lack of memory.
bool scores_tally_duels(const Scores *scores, DuelTable *table);
TableName score_duel_table_name(const RecordingHeader *header);

#endif
