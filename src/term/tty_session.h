// One period of control of the terminal, from setting its modes to restoring them. Ctrl-Z ends one,
// and `fg` begins the next.
#ifndef KIRIMAI_TERM_TTY_SESSION_H
#define KIRIMAI_TERM_TTY_SESSION_H

#include <termios.h>

#include "term/input/decoder.h"
#include "term/input/identity.h"
#include "term/input/keyboard.h"
#include "term/output/link.h"
#include "term/terminfo.h"

// What a TtySession is begun with.
typedef struct {
    const Terminfo *terminfo;
    bool is_guest;
    // A test drives it: no focus or paste reports, no status queries, and no key dropped.
    bool is_stepped;
} TtyOptions;

// What the terminal sends for the mouse.
typedef enum {
    MOUSE_AS_FOUND, // which may be arrow keys for the wheel
    MOUSE_SILENT,
    MOUSE_BUTTONS,
    MOUSE_MOTION,
} MouseMode;

// The modes to restore, and the input and output that are under way.
typedef struct {
    TtyOptions options;
    bool has_screen, has_modes; // what is still to be given back
    bool has_margins;           // the scrolling region may be less than the window
    MouseMode mouse;
    MouseMode stops_wheel; // the least that is known to keep the wheel from sending keys
    bool reports_focus, asked_truecolor, asked_wheel_mode;
    Micros since;
    Micros quiet_at; // see terminal_swallow_keys
    struct termios saved_modes;

    Link link;
    Keyboard keyboard;
    Identity identity;
    Decoder decoder;
    char inbox[4096];
    Unread unread;
    Micros read_at;
    char early[1024]; // what tty_session_count_interrupts has read, which comes after the inbox
    size_t early_count;
} TtySession;

// It waits for the foreground, and fails after a hang-up or a fatal signal.
bool tty_session_begin(TtySession *tty, TtyOptions options);
// After a SIGSTOP, when the shell may have changed the modes.
bool tty_session_reassert(const TtySession *tty);
// Fills the inbox, which must have been used up.
void tty_session_read(TtySession *tty);
// The next event in the inbox. Answers are accounted for before they are returned.
Event tty_session_next(TtySession *tty);
// Call it only once the terminal has answered something, since a tool that is none may print this.
void tty_session_ask_identity(TtySession *tty);
// How many Ctrl-Cs have come as bytes and wait their turn. It loses no input. It is safe in a
// signal handler that has interrupted none of these functions.
int tty_session_count_interrupts(TtySession *tty);
// Adds to the outbox what turns these reports on or off.
void tty_session_report(TtySession *tty, MouseMode mouse, bool focus);
// Waits, but not for long, for answers and releases that would otherwise land in the shell. It is
// safe in a signal handler, even one that interrupts it, and so frees nothing.
void tty_session_end(TtySession *tty, bool in_a_hurry);
void tty_session_fini(TtySession *tty);

#endif
