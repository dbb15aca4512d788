// The event loop that every screen runs on. It waits for keys, the clock and room on the link, and
// hands the screen one LoopEvent at a time. It knows no game and no file.
#ifndef KIRIMAI_UI_LOOP_H
#define KIRIMAI_UI_LOOP_H

#include "input/stray_keys.h"
#include "term/terminal.h"
#include "timing/ticker.h"
#include "ui/mouse.h"

// Where ticks come from. It is chosen once, for the whole session.
typedef enum {
    TICKS_FROM_CLOCK, // real time, at the player's game speed
    TICKS_FROM_KEY,   // each "." that is typed, so that a test sees the same on any machine
} TickSource;

// Whether the screen that is asking wants ticks, and whether the keys steer a hero.
typedef enum {
    PACE_STILL,    // no ticks, so the process sleeps
    PACE_WATCHED,  // ticks, whoever is looking
    PACE_FOLLOWED, // a shared game's clock runs the ticks; a test's "." and a LOOP_BREAK still come
    PACE_SHARED,   // the same, in a fight
    PACE_PLAYED,   // a fight with ticks, but a LOOP_BREAK when the player cannot see or steer
} Pace;

// What a screen is to do next.
typedef enum {
    LOOP_KEY,
    LOOP_TICK,
    LOOP_DRAW,  // the canvas is blank, and is shown at the next call
    LOOP_BREAK, // a running game should pause
    LOOP_LEAVE, // quit, a signal, a hang-up or a failure; every later event is the same
    LOOP_WAKE,  // something else woke the loop; the session looks into it, and no screen sees it
} LoopEventKind;

// One turn of the loop, as a screen sees it.
typedef struct {
    LoopEventKind kind;
    Key key;
    const char *reason; // of a break, as a sentence
} LoopEvent;

// How the program is to end.
typedef struct {
    bool failed;
    Error farewell; // to print once the terminal is restored, unless empty
} Exit;

// When the next tick and the next frame are due, and whether it is time to leave.
typedef struct {
    Terminal *terminal;
    Canvas *canvas;

    TickSource source;
    int speed; // in percent; it takes effect when the pace next changes
    Pace pace;
    Ticker ticker;
    Micros last_key_at;
    Micros idle_since, idle_limit;
    Micros wall_lead; // see clock_wall_lead
    int wake_fd;      // a LOOP_WAKE comes when it can be read, unless it is -1...
    Micros wake_at;   // ...and at this time
    int note_fd;      // likewise, for notes from other processes...
    bool has_note;    // ...which is whether it could be read

    Mouse mouse;
    StrayKeys stray;
    Micros menu_at;  // when a menu may come over a fight that has stopped...
    bool hides_menu; // ...which the frame that is being drawn is too early for
    Micros shown_at; // when the first frame that may have it was sent, or NEVER
    Key doubtful;    // see is_stray; or all zeros
    FightStop stop;  // what it was, if the last event has ended a fight

    bool polled;       // input has been looked for since the last tick
    bool studies_keys; // a screen that is no fight wants to know all about each key
    bool takes_text;   // what is pasted comes as keys
    bool stale;        // the screen is behind the state
    bool drawn;        // the canvas waits to be shown
    bool urgent;       // the next frame goes out even though the flow control window is full
    Micros redraw_at;
    Error notice;
    int notice_ticks;
    bool hides_notice; // something lies over it, so its time does not run

    bool excuses_idleness; // the player watches a game or waits for one, and needs no key for that
    bool leaving;
    bool is_called_away; // only the screens are leaving, and the session goes on
    Exit exit;
} Loop;

// It leaves after `idle_limit` with no key, which may be NEVER.
Loop loop_start(Terminal *terminal, Canvas *canvas, TickSource source, int speed,
                Micros idle_limit);
// Sleeps until there is something to do. Screens call it through session_next.
LoopEvent loop_next(Loop *loop, Pace pace);

// Notes that a tick has run, so that a frame follows. The loop does so for its own ticks.
void loop_count_tick(Loop *loop);

// When it will leave unless a key comes, or NEVER.
Micros loop_idle_at(const Loop *loop);

// Whether the mouse works the menus.
bool loop_has_mouse(const Loop *loop);

// When work that begins now should stop to let the loop turn. Without a clock, that is NEVER.
Micros loop_deadline(const Loop *loop, Micros length);
// Asks for a LOOP_DRAW at that time, or as soon as can be for 0.
void loop_redraw_at(Loop *loop, Micros when);
// After work that may be slow and that the player expects to wait for, such as loading. Any other
// long gap between two ticks is a stall, also one that is spent in waiting for the disk.
void loop_restart_clock(Loop *loop);
// Shows it in the bottom line for the next few seconds of play.
void loop_notify(Loop *loop, const char *text);

void loop_quit(Loop *loop);
// Closes every screen as quitting does, so that all is saved, until loop_come_back.
void loop_call_away(Loop *loop);
// Returns whether it was called away, and has not quit since.
bool loop_come_back(Loop *loop);
// Quits, and returns whether the canvas is ready for a frame that loop_finish will show.
bool loop_last_frame(Loop *loop);
// Shows what was drawn last.
void loop_finish(Loop *loop);
// Quits with a failure. The first one is the one that is printed.
void loop_fail(Loop *loop, const Error *error);

#endif
