// Saves a game as it is played: as the player's run, and where --record says. When that fails the
// game goes on, and the player is told once.
#ifndef KIRIMAI_UI_AUTOSAVE_H
#define KIRIMAI_UI_AUTOSAVE_H

#include "store/runs/run.h"
#include "ui/loop.h"
#include "ui/match.h"

// The saving of one player's games, one at a time.
typedef struct {
    Loop *loop; // shows what went wrong, and is told to quit if the run goes on elsewhere
    Player player;
    bool keeps_runs;   // if not, nothing is written but what --record names
    Run run;           // of the game being played, if that is kept
    bool is_shared;    // a stream fills the recording of the game being played
    bool told_unsaved; // the player knows that runs and scores cannot be saved
} Autosave;

// Reads an unfinished run and takes it over. Where runs are not kept, it reads a copy.
bool autosave_take_run(Autosave *autosave, FileName name, Recording *recording, Error *error);
// Before the first tick of a new match, or the next tick of a resumed one.
void autosave_begin(Autosave *autosave, Match *match);
// Keeps this player's copy of a shared game, whose recording is streamed and has begun.
void autosave_join(Autosave *autosave, Match *match);
// The same for a watcher, who keeps only what --record names.
void autosave_watch(Autosave *autosave, Match *match);
// After each tick. It records the tick, unless a stream has brought it already.
void autosave_tick(Autosave *autosave, Match *match);
// Before the clock stops, as it may not start again.
void autosave_flush(Autosave *autosave, Match *match);
// Scores a game that is over, and leaves another to be resumed. A second call does nothing.
void autosave_end(Autosave *autosave, Match *match);
// Quits the loop if another process has taken the run over.
void autosave_check_owner(Autosave *autosave);

// Makes an error about a file fit for this player: the host's paths are none of a guest's business.
void autosave_explain(const Player *player, Error *error);

#endif
