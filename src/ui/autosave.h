// Saves a game as it is played: as the player's run, in their profile, and where --record says.
// When that fails the game goes on, the player is told, and it is tried again for as long as the
// session lasts.
#ifndef KIRIMAI_UI_AUTOSAVE_H
#define KIRIMAI_UI_AUTOSAVE_H

#include "match/match.h"
#include "store/runs/run.h"
#include "ui/loop.h"

// A game that has been left or has ended, and could not be saved.
typedef struct {
    Run run;
    Recording recording;
} UnsavedRun;

// The oldest first.
ARRAY_TYPE(UnsavedRuns, unsaved_runs, UnsavedRun)

// The saving of one player's games, one at a time.
typedef struct {
    Loop *loop; // shows what went wrong, and is told to quit if the run goes on elsewhere
    Player player;
    bool keeps_runs;      // if not, nothing is written but what --record names
    Run run;              // of the game being played, if that is kept
    Recording *recording; // of that run, once it is being played
    bool is_shared;       // the game being played has a clock
    bool told_unsaved;    // the player knows that runs and scores cannot be saved
    UnsavedRuns unsaved;
    Micros retry_at;
    Profile profile;       // which stays empty unless runs are kept
    Witness witness;       // of the game being played, if the player can earn in it
    bool has_recounted;    // it has been shown the ticks that it missed, or that has failed
    uint64_t told_deeds;   // of those that are earned
    Earned earned;         // in that game, or else in the last one that was no practice
    Error profile_trouble; // what the player was told of its file, or empty
    bool told_profile;     // the player knows that it cannot be saved
} Autosave;

// Reads the profile, with what other games have added, and tells the player if it is damaged.
void autosave_load_profile(Autosave *autosave);
// Settles the runs that wait, and brings in those that only the scores have. It tells the player if
// the history is damaged. No run may be in play.
void autosave_recall(Autosave *autosave);
// Saves what has been added to it. A game's own facts are saved without this.
void autosave_save_profile(Autosave *autosave);
// Tries once more to save what is unsaved.
void autosave_fini(Autosave *autosave);

// Reads an unfinished run and takes it over. Where runs are not kept, it reads a copy.
bool autosave_take_run(Autosave *autosave, FileName name, Recording *recording, Error *error);
// Before the first tick of a new match, or the next tick of a resumed one.
void autosave_begin(Autosave *autosave, Match *match);
// Before the run that was taken is given to a clock, from the game's present tick.
bool autosave_go_on_together(Autosave *autosave, Match *match, Error *error);
// Makes that run one of its own, as the others have gone on from another point of it.
void autosave_fork(Autosave *autosave, Recording *recording);
// Before the first tick of a shared game, whose recording is streamed. It keeps only what --record
// names.
void autosave_watch(Autosave *autosave, Match *match);
// From then on it keeps a run too.
void autosave_join(Autosave *autosave, Match *match);
// After each tick.
void autosave_tick(Autosave *autosave, Match *match);
// Before the clock stops, as it may not start again.
void autosave_flush(Autosave *autosave, Match *match);
// Scores a game that is over, and leaves another to be resumed. A second call does nothing.
void autosave_end(Autosave *autosave, Match *match);
// Quits the loop if another process has taken the run over. If a backup has taken its place, the
// game is saved anew.
void autosave_check_owner(Autosave *autosave);

// When to call autosave_retry, or NEVER if all is saved.
Micros autosave_deadline(const Autosave *autosave);
void autosave_retry(Autosave *autosave);

// Makes an error about a file fit for this player: the host's paths are none of a guest's business.
void autosave_explain(const Player *player, Error *error);
// The same for a damaged profile or history, which `file` names.
void autosave_explain_damage(Error *notice, const Player *player, const char *file,
                             const Error *damage);

#endif
