// The player's terminal, as the screens see it: events come in and canvases go out.
#ifndef KIRIMAI_TERM_TERMINAL_H
#define KIRIMAI_TERM_TERMINAL_H

#include "input/layout.h"
#include "settings/settings.h"
#include "term/input/glyph_probe.h"
#include "term/output/painter.h"
#include "term/pacing/adaptive_detail.h"
#include "term/tty.h"
#include "term/tty_session.h"

enum { GUEST_COLUMNS = 240, GUEST_ROWS = 70 };

// Who is at the terminal, where that changes how it is set up.
typedef struct {
    bool is_guest;   // cannot suspend the game, and is drawn at most GUEST_COLUMNS x GUEST_ROWS
    bool is_stepped; // a test is driving: no flow control, and no cap unless one is set
} TerminalUse;

// What a terminal reports only when it is asked to. A link that drops leaves these on, and the
// shell then gets them in place of text, so each is on only while a screen needs it.
typedef struct {
    bool keys;  // releases and places, by the kitty protocol
    bool mouse; // as far as the controls need it, or to keep the wheel from sending arrow keys
    bool menu;  // all that the mouse does, whatever the controls
    bool focus;
    bool pastes; // their characters, as keys, for a place where text is typed
} Reports;

// The open terminal. There can be only one, and it must not move.
typedef struct {
    TerminalUse use;
    Settings settings;
    Reports reports;
    Painter painter;
    TtySession tty;
    TtySize size; // of what is drawn
    KeyboardLayout layout;
    Bindings key_labels; // as the screen should name them on this keyboard; see layout_labels
    KeyNames key_names;
    AdaptiveDetail adaptive_detail;
    GlyphProbe glyph_probe;
    bool in_multiplexer, in_screen; // by the environment or the terminal's identity
    bool has_truecolor;             // by the environment, terminfo or its own answer
    bool saw_release;
    bool rings;  // with the next frame
    bool silent; // the last wait found nothing to read
} Terminal;

// What the terminal and the link can do now, with the player's settings applied.
typedef struct {
    const char *entry;
    bool entry_is_fallback, unicode, coloured, in_multiplexer;
    int colours;
    bool has_truecolor;
    bool reports_releases;
    Micros round_trip; // NEVER if it has not answered
    int64_t max_rate;

    // How to draw the next frame.
    bool lit, truecolor;
    Detail detail;
    Micros latency; // how much earlier a cue must show: the setting, or the smoothed round trip
} TerminalFacts;

bool terminal_open(Terminal *terminal, TerminalUse use, const Settings *settings, Error *error);
// Restores the terminal. A fatal signal is kept for signals_pass_on.
void terminal_close(Terminal *terminal);
void terminal_apply(Terminal *terminal, const Settings *settings);
void terminal_report(Terminal *terminal, Reports reports);
// Tries the kitty protocol for a moment, to learn whether a fight will get key releases.
void terminal_try_keys(Terminal *terminal);
// Starts the glyph probe. Each answer is an EVENT_CHANGED, and they may never come.
void terminal_probe_glyphs(Terminal *terminal);
// Has terminal_close keep keys from the shell until then, and for as long as they keep coming.
void terminal_swallow_keys(Terminal *terminal, Micros until);
// Has this text written once the screen is given back for good, whatever ends the program. It
// replaces any earlier one, and must last until then.
void terminal_leave_behind(const char *text);
TerminalFacts terminal_facts(const Terminal *terminal);
// The Look for the next frame: the settings, as far as the terminal and the link allow them.
Look terminal_look(const Terminal *terminal);
// Whether a direction lasts until the next one, since no release of its key will be seen.
bool terminal_is_steering(const Terminal *terminal);
// Whether the window is large enough for a game.
bool terminal_fits_game(const Terminal *terminal);

// The next event that has arrived, or EVENT_NONE.
Event terminal_next(Terminal *terminal);
// Sleeps until the deadline, or until something happens here or on one of the other descriptors,
// such as a shared game's socket. Call it only after EVENT_NONE.
void terminal_wait(Terminal *terminal, Micros deadline, Watched others);
// Call it at each tick of a running clock, with whether the last tick went undrawn.
void terminal_adapt(Terminal *terminal, bool skipped_frame);

// What the screen should name for pausing and for quitting: "p" and "q", where those work.
const char *terminal_pause_key(const Terminal *terminal);
const char *terminal_quit_key(const Terminal *terminal);

const Link *terminal_link(const Terminal *terminal);
// Sends what differs from the last canvas, without blocking. It fails only for want of memory.
bool terminal_show(Terminal *terminal, const Canvas *canvas);
// Rings the bell with the next frame, so that what is heard and what is seen arrive together.
void terminal_ring(Terminal *terminal);
// Measures the round trip although the screen is still.
void terminal_ping(Terminal *terminal);

#endif
