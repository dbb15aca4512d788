// The player's terminal, as the screens see it: events come in and canvases go out.
#ifndef KIRIMAI_TERM_TERMINAL_H
#define KIRIMAI_TERM_TERMINAL_H

#include "player/settings.h"
#include "term/output/painter.h"
#include "term/tty.h"
#include "term/tty_session.h"

// Who is at the terminal, where that changes how it is set up.
typedef struct {
    bool is_guest;   // cannot suspend the game
    bool is_stepped; // a test is driving: no flow control, and no cap unless one is set
} TerminalUse;

// The open terminal. There can be only one, and it must not move.
typedef struct {
    TerminalUse use;
    Settings settings;
    Painter painter;
    TtySession tty;
    TtySize size;
    bool in_multiplexer;
    bool saw_release;
    bool silent; // the last wait found nothing to read
} Terminal;

// What `kirimai doctor` shows.
typedef struct {
    const char *entry;
    bool entry_is_fallback, unicode, coloured, in_multiplexer;
    int colours;
    bool offers_key_flags, reports_releases;
    Micros round_trip; // NEVER if it has not answered
    int64_t max_rate;
} TerminalFacts;

bool terminal_open(Terminal *terminal, TerminalUse use, const Settings *settings, Error *error);
// Restores the terminal. A fatal signal is kept for signals_pass_on.
void terminal_close(Terminal *terminal);
void terminal_apply(Terminal *terminal, const Settings *settings);
TerminalFacts terminal_facts(const Terminal *terminal);
// Whether the window is large enough for a game.
bool terminal_fits_game(const Terminal *terminal);

// The next event that has arrived, or EVENT_NONE.
Event terminal_next(Terminal *terminal);
// Sleeps until the deadline, or until something happens. Call it only after EVENT_NONE.
void terminal_wait(Terminal *terminal, Micros deadline);

const Link *terminal_link(const Terminal *terminal);
// Sends what differs from the last canvas, without blocking. It fails only for want of memory.
bool terminal_show(Terminal *terminal, const Canvas *canvas);
// Measures the round trip although the screen is still.
void terminal_ping(Terminal *terminal);

#endif
