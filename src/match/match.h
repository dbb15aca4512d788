// A game together with whoever steers its seats and the view of it. Every command that runs a game
// has one.
#ifndef KIRIMAI_MATCH_MATCH_H
#define KIRIMAI_MATCH_MATCH_H

#include "match/plan.h"
#include "match/snapshots.h"
#include "store/recording/playback.h"
#include "store/recording/recording_file.h"
#include "timing/ticker.h"

// A game in progress. It holds a Game, so it stays where it was opened.
typedef struct {
    MatchPlan plan;
    Recording recording; // which owns the rules, and is otherwise empty unless it was begun
    RecordingFile file;  // at plan.record
    Game game;
    Scene scene;
    Bot bots[MAX_SEATS];
    Script script;
    ScriptStep step; // what is left of the script's present line
    bool script_ended;
    TickInput input; // of the last tick, without the buttons that the rules do not use
    bool keeps_snapshots;
    Snapshots snapshots;
} Match;

// All of a Match that play changes, apart from its script and recording. All zeros is empty.
typedef struct {
    Snapshot snapshot;
    Bot bots[MAX_SEATS];
    TickInput input;
} SavedMatch;

// Call match_close whether or not this fails.
bool match_open(Match *match, const MatchPlan *plan, ErrorSink *sink);
// At tick 0 of a recording, which the match then owns and leaves empty for the caller.
bool match_open_recording(Match *match, Recording *recording, Error *error);
// The same from a file, for watching: it keeps snapshots.
bool match_load_recording(Match *match, const char *path, Error *error);
// Closes the match, and opens another like it, which is not written to plan.record.
bool match_reopen(Match *match, uint32_t seed, ErrorSink *sink);
void match_close(Match *match);

// Takes the script's next line, once its present one is used up. At the end of the script it sets
// script_ended.
bool match_read_line(Match *match, Error *error);
// The keys are the viewer's, and a script or a bot overrides them. After the script, its heroes
// stand still.
bool match_tick(Match *match, Buttons keys, Error *error);

// These three are for a match that is not recorded. They leave the script where it is.
// Starts the game afresh, without reading the rules again.
bool match_reset(Match *match, uint32_t seed, Error *error);
bool match_save(const Match *match, SavedMatch *saved, Error *error);
bool match_load(Match *match, const SavedMatch *saved, Error *error);
void saved_match_fini(SavedMatch *saved);

// Before the first tick. `is_stepped` tells a test's keys from a player's.
bool match_begin_recording(Match *match, bool is_stepped, Error *error);
// Writes the recording so far to plan.record, if there is one.
bool match_open_record_file(Match *match, Error *error);

// Goes to the latest snapshot or checkpoint of the recording at or before that tick.
bool match_rewind(Match *match, int64_t tick, Error *error);
// The same, unless the game is already closer to that tick and not past it.
bool match_approach(Match *match, int64_t tick, Error *error);
// Runs the recording's next tick.
Playback match_replay_tick(Match *match, Error *error);

bool match_is_over(const Match *match);
// Whether the game is over, or its script has no tick left.
bool match_is_spent(const Match *match);
// Who steers that seat now.
SeatHolder match_holder(const Match *match, int seat);
// Whether keys steer the viewer's seat.
bool match_is_played(const Match *match);

void match_view_from(Match *match, int seat);
// Holds the clock for as long as the view wants the last tick to be felt.
void match_linger(const Match *match, const Look *look, Ticker *ticker);
void match_draw(const Match *match, const Look *look, Canvas *canvas);

#endif
