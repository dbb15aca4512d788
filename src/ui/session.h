// A player at a terminal, from start to exit. A screen is a plain function that takes the Session:
//
//     for (LoopEvent event; (event = session_next(session, PACE_STILL)).kind != LOOP_LEAVE;) {
//         if (event.kind == LOOP_DRAW)
//             draw into session->canvas;
//         ...
//     }
//
// It opens another screen by calling it.
#ifndef KIRIMAI_UI_SESSION_H
#define KIRIMAI_UI_SESSION_H

#include "input/repeats.h"
#include "store/rules/mods.h"
#include "store/scores/scores.h"
#include "ui/autosave.h"
#include "ui/together/company.h"
#include "ui/together/network.h"
#include "view/scene.h"

// The game that is being played or watched live. See fight.h.
typedef struct Fight Fight;

// All that the ui needs to know of the command line.
typedef struct {
    Player player;
    Settings settings;
    const char *motd;  // the host's message of the day, or NULL
    Micros idle_limit; // how long it may go without a key, or NEVER
    TickSource ticks;
    bool keeps_runs;   // settings, runs and scores are read and saved, and a guest's games counted
    bool exits_at_end; // leave when the game, its script or the recording ends
    bool shows_colliders;
    bool may_ask_glyphs; // the session opens on the title, and no option or setting names a set
    bool is_nameless;    // a visitor, who is admitted once screen_nickname has a name
    bool is_bare;        // one game, with no greeting, game-over screen, settings or title menu
} SessionPlan;

// What every screen shares.
struct Session {
    Player player;
    Settings settings;
    bool is_bare, exits_at_end, shows_colliders, may_ask_glyphs; // as in the SessionPlan
    char difficulty[NAME_SIZE];                                  // as last chosen in a menu
    char weapon[NAME_SIZE];                                      // likewise, or empty
    ModChoice mods;          // likewise; a game has them only if it is started where they are shown
    Match *demo;             // the game behind the title menu, while there is one
    int64_t demo_start;      // the tick at which it was first shown
    Scene scene, demo_scene; // the view of whichever other match is shown, and of the demo
    Terminal terminal;
    Canvas canvas;
    Loop loop;
    SpentKey spent; // which no screen sees again while it is held
    Autosave autosave;
    const char *motd;  // empty once it has been shown
    bool has_quit;     // by the player's own choice
    char *paste_lines; // that the terminal is left with, or NULL

    Company company;
    Network network;
    Micros alarm_at;         // for one LOOP_WAKE from the next session_turn, or NEVER
    const MatchPlan *hosted; // from which this player opened the shared game, or NULL
    Fight *fight;            // or NULL
    LobbyState accepted;     // a game for the title menu to join at once, unless its code is empty
    char next_game[NAME_SIZE]; // rules for the title menu to start at once, or empty
    Error parting; // for the title menu to tell: why a shared game went away, or was refused
};

// A Session points into itself, so it must not move.
bool session_open(Session *session, const SessionPlan *plan, Error *error);
// Restores the terminal. After this, and after a failure to open, call signals_pass_on.
Exit session_close(Session *session);

// Gives a session that was opened nameless to that guest. A refusal ends it.
bool session_admit(Session *session, Player guest);

// Sleeps until the screen has something to do. Meanwhile it keeps a shared game going, and serves a
// lone one's watchers.
LoopEvent session_next(Session *session, Pace pace);
// The same, but a LOOP_WAKE comes too, for the fight screen and the lobby.
LoopEvent session_turn(Session *session, Pace pace);
// The player has asked to leave.
void session_quit(Session *session);

// Leaves the command that plays this game again in the terminal, if there is one.
void session_leave_line(Session *session, const Match *match);

// Empty if they cannot be read, or a test is driving. The caller calls scores_fini.
Scores session_scores(const Session *session);

// They take effect even if they cannot be saved. `trouble` then says so, and is otherwise empty.
void session_change_settings(Session *session, const Settings *settings, Error *trouble);

// A test is driving, so nothing may depend on the clock.
bool session_is_stepped(const Session *session);
uint32_t fresh_seed(void);
// For a new game. Under a test it is always the same.
uint32_t session_seed(const Session *session);

bool session_is_steering(const Session *session);
Look session_look(const Session *session);

#endif
