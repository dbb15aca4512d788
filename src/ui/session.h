// A player at a terminal, from start to exit: the settings, the canvas and how it ends.
#ifndef KIRIMAI_UI_SESSION_H
#define KIRIMAI_UI_SESSION_H

#include "cli/options.h"
#include "store/runs/run.h"
#include "term/pacing/adaptive_detail.h"
#include "term/pacing/ticker.h"
#include "term/terminal.h"

typedef enum {
    PACE_STILL,   // no ticks, so the process sleeps
    PACE_WATCHED, // ticks, whoever is looking
    PACE_PLAYED,  // ticks, but a break when the player cannot see or steer
} Pace;

typedef struct {
    const Options *options;
    Player player;
    Settings settings;
    Terminal terminal;
    Canvas canvas;
    Micros last_key_at;
    Run run;           // of the game being played, if that is kept
    bool told_unsaved; // the player knows that runs and scores cannot be saved

    // The state of the loop.
    Pace pace;
    Ticker ticker;
    AdaptiveDetail adaptive_detail;
    bool stale;  // the screen is behind the state
    bool drawn;  // the canvas waits to be shown
    bool urgent; // the next frame goes out even though the window is full
    bool polled; // input has been looked for since the last tick
    Micros redraw_at, idle_limit;

    Error notice;
    int notice_ticks;
    bool leaving;
    int status;
    Error farewell; // printed once the terminal is restored, unless empty
} Session;

// It prints its own errors. A Session must not move.
bool session_open(Session *session, const Options *options);
// Restores the terminal and returns the exit status, or ends the process with the signal that made
// the session leave. So save what must be saved before this.
int session_close(Session *session);

void session_quit(Session *session);
void session_fail(Session *session, const Error *error);
// Leaves if another process has taken the run over.
void session_check_run(Session *session);
// Shows it in the bottom line for the next few seconds of play.
void session_notify(Session *session, const char *text);
// Asks for a CUE_DRAW at that time, or as soon as can be for 0.
void session_redraw_at(Session *session, Micros when);
// They take effect even if they cannot be saved. `trouble` then says so, and is otherwise empty.
void session_change_settings(Session *session, const Settings *settings, Error *trouble);

// The terminal is large enough for a game.
bool session_fits(const Session *session);
bool session_is_steering(const Session *session);
Look session_look(const Session *session);

#endif
