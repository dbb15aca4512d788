// A player at a terminal, from start to exit. A screen is a plain function that takes the Session:
//
//     for (Cue cue; (cue = session_next(session, PACE_STILL)).kind != CUE_LEAVE;) {
//         if (cue.kind == CUE_DRAW)
//             draw into session->canvas;
//         ...
//     }
//
// It opens another screen by calling it.
#ifndef KIRIMAI_UI_SESSION_H
#define KIRIMAI_UI_SESSION_H

#include "ui/autosave.h"

// All that the ui needs to know of the command line.
typedef struct {
    Player player;
    Settings settings;
    Micros idle_limit; // how long it may go without a key, or NEVER
    TickSource ticks;
    bool has_fixed_look; // draw with `look`, whatever the settings and the keyboard
    Look look;
    bool keeps_runs;   // settings, runs and scores are read and saved, and a guest's games counted
    bool exits_at_end; // leave when the game, its script or the recording ends
    bool shows_colliders;
    bool is_bare; // one game, with no greeting, game-over screen, settings or title menu
} SessionPlan;

// What every screen shares.
typedef struct {
    Player player;
    Settings settings;
    bool is_bare, exits_at_end, shows_colliders; // as in the SessionPlan
    Difficulty difficulty;                       // as last chosen in a menu
    char weapon[NAME_SIZE];                      // likewise, or empty
    const Match *demo;  // the game behind the title menu, while there is one
    int64_t demo_start; // the tick at which it was first shown
    Terminal terminal;
    Canvas canvas;
    Loop loop;
    Autosave autosave;
} Session;

// A Session points into itself, so it must not move.
bool session_open(Session *session, const SessionPlan *plan, Error *error);
// Restores the terminal, and ends the process if a signal made the session leave. So save what must
// be saved before this.
Exit session_close(Session *session);

// Sleeps until the screen has something to do.
Cue session_next(Session *session, Pace pace);

// They take effect even if they cannot be saved. `trouble` then says so, and is otherwise empty.
void session_change_settings(Session *session, const Settings *settings, Error *trouble);

// A test is driving, so nothing may depend on the clock.
bool session_is_stepped(const Session *session);
// For a new game. Under a test it is always the same.
uint32_t session_seed(const Session *session);

bool session_is_steering(const Session *session);
Look session_look(const Session *session);

#endif
