// The lines of a player's history file, and the reading of it. See kirimai-recording(5).
#ifndef KIRIMAI_STORE_PROFILE_HISTORY_LINE_H
#define KIRIMAI_STORE_PROFILE_HISTORY_LINE_H

#include "store/profile/kept_file.h"
#include "store/recording/recording.h"

// The names of the file's lock, its draft and its damaged copies all begin with this.
#define HISTORY_FILE "history"

extern const KeptFile history_file;

// Far beyond any real count, and no file can hold so many that their sum overflows.
#define HISTORY_MAX_COUNT INT64_C(1000000000000)
// With a run's lists no longer than this, its line is within the limit of a line.
enum { HISTORY_LIST_SIZE = 560, HISTORY_ENEMIES_SIZE = 2000 };

// One finished run of a built-in game, as it went for this player. One that is known only by its
// score has no killer, build, enemies or deeds.
typedef struct {
    uint64_t id; // as in the scores
    TimeText ended;
    char rules[NAME_SIZE], difficulty[NAME_SIZE];
    char weapon[NAME_SIZE];      // the player's own, or empty
    char assists[2 * NAME_SIZE]; // with commas
    char killer[NAME_SIZE];      // what felled the hero, or empty
    uint32_t seed;
    bool daily;
    int seats;
    int speed;  // the slowest used, in percent
    int tuning; // if it is not present_tuning(rules), the seed now makes another run
    Outcome outcome;
    int wave;
    int64_t ticks;
    int64_t score;      // of all seats together
    bool is_only_score; // history_load sets it, as it leaves out the enemies that would tell
    // Lists with commas, which are never NULL.
    const char *build;    // the names of upgrades, with a count before any that was taken again
    const char *enemies;  // see meeting_next
    const char *outlived; // those of them that the hero never felled, and that fell all the same
    const char *deeds;    // those that no earlier run in the history has
} PastRun;

// What the runs of one game come to.
typedef struct {
    char rules[NAME_SIZE];
    int64_t runs, wins, ticks, best_score;
} Totals;

// How a run went between the player and one enemy.
typedef enum {
    MEETING_NONE,
    MEETING_UNDECIDED, // it still stood when the run was lost to something else
    MEETING_WON,       // it fell, or the run was won
    MEETING_LOST,      // it ended the run
} Meeting;

// How the player has fared against one enemy.
typedef struct {
    char rules[NAME_SIZE], name[NAME_SIZE];
    int64_t met;     // in so many runs
    int64_t felled;  // so many of them
    int64_t fell_to; // so many runs ended by it
    int64_t parried; // so many of its blows
    int64_t damage;  // the health that it has taken from the hero
    Meeting last;
} EnemyRecord;

// All but the first and the last two stand for runs that are past the limit.
typedef enum {
    HISTORY_RUN,
    HISTORY_TOTALS,
    HISTORY_RECORD,
    HISTORY_FACT,    // of the profile
    HISTORY_COUNTED, // the key of one run
    HISTORY_STAMP,   // of the scores that have been brought in
    HISTORY_OTHER,   // a comment, or a later release's
} HistoryKind;

// One line. All that it points to lasts only while it is visited.
typedef struct {
    HistoryKind kind;
    const char *text; // as it was read
    union {
        PastRun run;
        Totals totals;
        EnemyRecord record;
        char fact[5 * NAME_SIZE];
        uint64_t key; // or the stamp
    };
} HistoryLine;

typedef void (*HistoryVisit)(const HistoryLine *line, void *context);

// Visits the lines that can be read. Of a run that is there twice, it visits the first.
FileState history_each(const Player *player, HistoryVisit visit, void *context, Error *trouble);
// Reads no further than the stamp. It is 0 if there is none.
uint64_t history_stamp(const Player *player);
// From its members, and not its text.
void history_line_write(FILE *out, const HistoryLine *line);

// That of its score.
uint64_t past_run_key(const PastRun *run);

// Takes the next enemy off *enemies, which starts as the run's. It returns false at the end.
bool meeting_next(const PastRun *run, const char **enemies, EnemyRecord *record);
// Adds one to such a list, if it fits.
void meeting_add(char *enemies, size_t size, const EnemyRecord *record);

#endif
