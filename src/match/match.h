// The engine: a game, whoever steers its seats, and its recording. Every tick of play, sim, replay
// and a shared game is run here. It has no view and no clock: its caller says when a tick is due,
// and draws what it likes.
#ifndef KIRIMAI_MATCH_MATCH_H
#define KIRIMAI_MATCH_MATCH_H

#include "match/plan.h"
#include "store/recording/playback.h"
#include "store/recording/recording_file.h"

// A game in progress. It holds a Game, so it stays where it was opened.
typedef struct {
    MatchPlan plan;
    Game game;
    Bot bots[MAX_SEATS];
    TickInput input; // of the last tick, without the buttons that the rules do not use
    Tally tally;

    Script script;
    ScriptStep step; // what is left of the script's present line
    bool script_ended;

    Recording recording; // which owns the rules, and is otherwise empty unless it was begun
    RecordingFile file;  // at plan.record
    // The game goes on when these two fail, and the caller decides what that means.
    Error unrecorded; // why the recording has stopped growing, or empty
    Error unwritten;  // why the file was closed short of the game, or empty
} Match;

// Call match_close whether or not these fail.
bool match_open(Match *match, const MatchPlan *plan, ErrorSink *sink);
// Under these rules, which it then owns, and not the plan's. NULL fails, and reports nothing.
bool match_open_with(Match *match, const MatchPlan *plan, Rules *rules, ErrorSink *sink);
// At tick 0 of a recording, which the match then owns and leaves empty for the caller.
bool match_open_recording(Match *match, Recording *recording, Error *error);
bool match_load_recording(Match *match, const char *path, Error *error);
// Closes the match, and opens another like it, which is not written to plan.record.
bool match_reopen(Match *match, uint32_t seed, ErrorSink *sink);
// Starts a game that has no assists, and no tick or recording yet, afresh with these.
bool match_assist(Match *match, int assists, Error *error);
// Frees all of the recording but its rules.
void match_forget_recording(Match *match);
// Starts a new game from the plan's Setup, without reading the rules again. It forgets the
// recording, and leaves the script where it is.
bool match_reset(Match *match, uint32_t seed, Error *error);
void match_close(Match *match);

// Gives the seat to that bot, or for BOT_NONE back to the keys.
void match_seat_bot(Match *match, int seat, BotKind bot);
// Takes the script's next line, once its present one is used up. At the end of the script it sets
// script_ended.
bool match_read_line(Match *match, Error *error);

// These two run a new tick, and add it to the recording if that was begun.
// A script or a bot overrides the keys. After the script, its heroes stand still.
bool match_tick(Match *match, TickInput keys, Error *error);
// With just this input.
bool match_step(Match *match, TickInput input, Error *error);

// Runs the next tick of the match's own recording, or of a longer copy, from which it is added.
Playback match_replay_tick(Match *match, const Recording *source, Error *error);
// Goes to the recording's latest checkpoint at or before that tick.
bool match_rewind(Match *match, int64_t tick, Error *error);
// Goes to the end of the recording, so that new ticks can follow.
bool match_catch_up(Match *match, Error *error);

bool match_is_over(const Match *match);
// Whether the game is over, or its script has no tick left.
bool match_is_spent(const Match *match);
// Whether keys steer the viewer's seat.
bool match_is_played(const Match *match);

#endif
