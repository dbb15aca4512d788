// A game together with whoever steers it and the view of it. Every command that runs a game has
// one.
#ifndef KIRIMAI_UI_MATCH_H
#define KIRIMAI_UI_MATCH_H

#include "bots/bot.h"
#include "game/game.h"
#include "store/recording/playback.h"
#include "store/recording/recording_file.h"
#include "store/recording/script.h"
#include "view/scene.h"

typedef struct {
    const char *rules; // a name or a path, or NULL if only a recording has them
    Setup setup;
    const char *input; // a script's path, or NULL
    bool has_bot;
    BotKind bot;
    bool daily;
    const char *record; // where to write a recording, or NULL
    bool unwatched;     // it will never be drawn, so effects are not kept up
} MatchPlan;

// It holds a Game, so it stays where it was opened.
typedef struct {
    MatchPlan plan;
    Recording recording; // which owns the rules, and is otherwise empty unless it was begun
    RecordingFile file;  // at plan.record
    Game game;
    Scene scene;
    Bot bot;
    Script script;
    ScriptStep step; // what is left of the script's present line
    bool script_ended;
    Buttons buttons; // of the last tick, from whoever steers
} Match;

// Call match_close whether or not this fails.
bool match_open(Match *match, const MatchPlan *plan, ErrorSink *sink);
// At tick 0 of a recording, which the match then owns and leaves empty for the caller.
bool match_open_recording(Match *match, Recording *recording, Error *error);
bool match_load_recording(Match *match, const char *path, Error *error);
// Closes the match, and opens another like it, which is not written to plan.record.
bool match_reopen(Match *match, uint32_t seed, ErrorSink *sink);
void match_close(Match *match);

// Takes the script's next line, once its present one is used up. At the end of the script it sets
// script_ended.
bool match_read_line(Match *match, Error *error);
// A script or a bot overrides the keys. After its script, the hero stands still.
bool match_tick(Match *match, Buttons keys, Error *error);

// Before the first tick. `is_stepped` tells a test's keys from a player's.
bool match_begin_recording(Match *match, bool is_stepped, Error *error);
// Writes the recording so far to plan.record, if there is one.
bool match_open_record_file(Match *match, Error *error);

// Goes to the start of the recording's wave that holds that tick.
bool match_rewind(Match *match, int64_t tick, Error *error);
// Runs the recording's next tick.
Playback match_replay_tick(Match *match, Error *error);

bool match_is_over(const Match *match);
// By how many ticks the clock should wait, for the hits of the last tick to be felt.
int match_hit_pause(const Match *match, const Look *look);
void match_draw(const Match *match, const Look *look, Canvas *canvas);

#endif
