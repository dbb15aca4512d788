#include "term/terminal.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/scalar.h"
#include "term/facts.h"
#include "term/input/sequences.h"
#include "term/signals.h"

// For the signal handlers.
static TtySession *open_tty_session;
static const char *volatile left_behind;

void terminal_leave_behind(const char *text) {
    left_behind = text;
}

// A terminal that nobody reads must not keep the program from ending.
static void write_left_behind(void) {
    const char *text = left_behind;
    left_behind = NULL;
    if (text)
        tty_write_all(text, strlen(text), clock_now() + 100 * MILLISECOND);
}

static void rescue(bool in_a_hurry) {
    tty_session_end(open_tty_session, in_a_hurry);
    write_left_behind();
}

static int count_interrupts(void) {
    return open_tty_session->has_screen ? tty_session_count_interrupts(open_tty_session) : 0;
}

static void measure(Terminal *terminal) {
    const TtySize window = tty_size();
    const bool is_guest = terminal->use.is_guest;
    terminal->size = (TtySize){int_min(window.columns, is_guest ? GUEST_COLUMNS : CANVAS_MAX_SIDE),
                               int_min(window.rows, is_guest ? GUEST_ROWS : CANVAS_MAX_SIDE)};
    terminal->tty.has_margins |=
        window.rows > terminal->size.rows && terminal->painter.terminfo.is_ansi;
    terminal->tty.link.rate.cap = facts_rate_cap(terminal);
    // screen erases in the background colour only if it is set to, whatever its entry claims.
    terminal->painter.lacks_bce = terminal->in_screen;
    painter_forget(&terminal->painter, window);
}

static bool take_over(Terminal *terminal) {
    const TtyOptions options = {
        .terminfo = &terminal->painter.terminfo,
        .is_guest = terminal->use.is_guest,
        .is_stepped = terminal->use.is_stepped,
    };
    if (signals_fatal() || !tty_session_begin(&terminal->tty, options))
        return false;
    signals_take(SIGCONT);
    facts_identify(terminal);
    measure(terminal);
    terminal_apply(terminal, &terminal->settings);
    return true;
}

bool terminal_open(Terminal *terminal, TerminalUse use, const Settings *settings, Error *error) {
    *terminal = (Terminal){.use = use, .settings = *settings};
    if (!tty_is_present())
        return error_set(error, "this needs a terminal on standard input and output; over SSH, "
                                "ask for one with \"ssh -t\"");
    open_tty_session = &terminal->tty;
    // ncurses leaves alone the signals that already have a handler.
    if (!signals_catch(!use.is_guest, (SignalHooks){rescue, count_interrupts}))
        return error_set(error, "cannot open a pipe: %s", strerror(errno));
    if (!painter_open(&terminal->painter, error)) {
        signals_release();
        return false;
    }
    terminal->has_truecolor =
        colorterm_offers_truecolor() || terminal->painter.terminfo.claims_truecolor;
    tty_open_output();
    if (take_over(terminal))
        return true;
    error_set(error, "cannot set up the terminal: %s", strerror(errno));
    terminal_close(terminal);
    return false;
}

void terminal_close(Terminal *terminal) {
    tty_session_fini(&terminal->tty);
    write_left_behind();
    tty_close_output();
    painter_close(&terminal->painter);
    signals_release();
}

static bool uses_mouse(const Terminal *terminal) {
    return terminal->settings.controls == CONTROLS_MOUSE || terminal->reports.menu;
}

static void negotiate(Terminal *terminal) {
    TtySession *tty = &terminal->tty;
    const Reports reports = terminal->reports;
    const bool is_ansi = terminal->painter.terminfo.is_ansi;
    const MouseMode mouse = is_ansi && uses_mouse(terminal) ? MOUSE_MOTION : tty->stops_wheel;
    tty_session_report(tty, reports.mouse || reports.menu ? mouse : MOUSE_AS_FOUND,
                       reports.focus && is_ansi && !terminal->use.is_stepped);
    tty->keyboard.allowed = is_ansi && terminal->settings.controls != CONTROLS_STEER;
    tty->keyboard.wanted = reports.keys;
    keyboard_negotiate(&tty->keyboard, &tty->link.outbox);
    link_pump(&tty->link, clock_now());
}

void terminal_report(Terminal *terminal, Reports reports) {
    if (memcmp(&reports, &terminal->reports, sizeof reports) == 0)
        return;
    terminal->reports = reports;
    negotiate(terminal);
}

void terminal_try_keys(Terminal *terminal) {
    terminal->tty.keyboard.wanted = true;
    keyboard_negotiate(&terminal->tty.keyboard, &terminal->tty.link.outbox);
    negotiate(terminal);
}

// Only once the terminal has answered something, since a tool that is none may print the samples.
static bool ask_for_glyphs(Terminal *terminal) {
    Link *link = &terminal->tty.link;
    if (!link->flow.answers || !glyph_probe_ask(&terminal->glyph_probe, &link->outbox))
        return false;
    link_pump(link, clock_now());
    return terminal->painter.top_row_spoilt = true;
}

void terminal_probe_glyphs(Terminal *terminal) {
    if (terminal->painter.unicode && terminal->painter.terminfo.is_ansi)
        terminal->glyph_probe = glyph_probe_start();
    ask_for_glyphs(terminal);
}

// After Ctrl-C the player is done fighting, and may already be typing for the shell.
void terminal_swallow_keys(Terminal *terminal, Micros until) {
    terminal->tty.quiet_at = signals_fatal() == SIGINT ? 0 : until;
}

static void label_keys(Terminal *terminal) {
    terminal->key_labels = layout_labels(&terminal->layout, &terminal->settings.bindings);
    terminal->key_names = bindings_names(&terminal->key_labels);
    terminal->key_names.p_pauses =
        layout_has_command(&terminal->layout, &terminal->settings.bindings, 'p');
}

void terminal_apply(Terminal *terminal, const Settings *settings) {
    TtySession *tty = &terminal->tty;
    terminal->settings = *settings;
    label_keys(terminal);
    tty->link.rate.cap = facts_rate_cap(terminal);
    negotiate(terminal);
}

static Event suspend(Terminal *terminal, bool whole_job) {
    tty_session_fini(&terminal->tty);
    signals_stop(whole_job);
    terminal->tty.link.broken = !take_over(terminal);
    return event_of(terminal->tty.link.broken ? EVENT_LEAVE : EVENT_RESUMED);
}

static Event refit(Terminal *terminal, EventKind kind) {
    measure(terminal);
    return event_of(kind);
}

static Event next_from_signals(Terminal *terminal) {
    // The kernel's own SIGHUP may come later, or go only to a shell.
    if (terminal->tty.link.broken)
        raise(SIGHUP);
    if (signals_fatal() || terminal->tty.link.broken)
        return event_of(EVENT_LEAVE);
    if (signals_take(SIGTSTP))
        return suspend(terminal, false);
    if (signals_take(SIGCONT))
        return tty_session_reassert(&terminal->tty) ? refit(terminal, EVENT_RESUMED)
                                                    : event_of(EVENT_LEAVE);
    return signals_take(SIGWINCH) ? refit(terminal, EVENT_CHANGED) : event_of(EVENT_NONE);
}

// No other DCS is ever sent. screen would pass it on as text, and tmux may die of it.
static bool ask_for_features(Terminal *terminal) {
    TtySession *tty = &terminal->tty;
    if (terminal->in_multiplexer || !identity_is_modern(tty->identity))
        return false;
    const bool asks_truecolor = !tty->asked_truecolor && !terminal->has_truecolor &&
                                terminal->settings.truecolor == COLOURS_AUTO &&
                                terminal_facts(terminal).lit;
    if (tty->asked_wheel_mode && !asks_truecolor)
        return false;
    bytes_add(&tty->link.outbox, tty->asked_wheel_mode ? "" : ASK_WHEEL_MODE);
    bytes_add(&tty->link.outbox, asks_truecolor ? ASK_TRUECOLOR : "");
    link_pump(&tty->link, clock_now());
    tty->asked_truecolor |= asks_truecolor;
    return tty->asked_wheel_mode = terminal->painter.top_row_spoilt = true;
}

// While the kitty protocol is off, a key acts by the place that it had while it was on. While it
// is on, a character that comes bare was pasted, and has no release either.
static Event take_key(Terminal *terminal, Event event) {
    const Keyboard *keyboard = &terminal->tty.keyboard;
    if (key_is_mouse(event.key.code))
        return event;
    if (keyboard_reports_releases(keyboard) && !event.is_coded &&
        (!keyboard->in_force || event.key.code < CODE_LEFT)) {
        event.key.place = layout_place(&terminal->layout, event.key.code);
        event.key.is_tap = true;
    } else if (layout_learn(&terminal->layout, event.key)) {
        label_keys(terminal);
    }
    terminal->saw_release |= event.key.motion == MOTION_RELEASE;
    return event;
}

Event terminal_next(Terminal *terminal) {
    TtySession *tty = &terminal->tty;
    signals_note_progress();
    tty->decoder.types_pastes = terminal->reports.pastes;
    for (;;) {
        Event event = next_from_signals(terminal);
        if (event.kind == EVENT_NONE)
            event = tty_session_next(tty);
        switch (event.kind) {
        case EVENT_NONE:
            // The rest of a sequence may be waiting unread, however long we took to come back.
            return terminal->silent && clock_now() >= decoder_deadline(&tty->decoder)
                       ? take_key(terminal, decoder_expire(&tty->decoder))
                       : event;
        case EVENT_KEY:
            if ((key_is_mouse(event.key.code) && !uses_mouse(terminal)) ||
                (key_is_wheel(event.key.code) && !terminal->reports.menu))
                break;
            return take_key(terminal, event);
        case EVENT_INTERRUPT:
            raise(SIGINT);
            break;
        case EVENT_SUSPEND:
            if (!terminal->use.is_guest)
                return suspend(terminal, tcgetpgrp(STDIN_FILENO) == getpgrp());
            break;
        case EVENT_WHEEL_MODE:
        case EVENT_KEY_FLAGS:
            negotiate(terminal);
            return event_of(EVENT_CHANGED);
        case EVENT_TRUECOLOR:
            terminal->has_truecolor = true;
            return event_of(EVENT_CHANGED);
        case EVENT_CURSOR:
            glyph_probe_answered(&terminal->glyph_probe, event.second);
            return event_of(EVENT_CHANGED);
        case EVENT_STATUS:
        case EVENT_MODEL:
        case EVENT_ATTRIBUTES:
            tty_session_ask_identity(tty);
            if (event.kind != EVENT_STATUS && facts_identify(terminal))
                return refit(terminal, EVENT_CHANGED);
            if (ask_for_features(terminal) || ask_for_glyphs(terminal))
                return event_of(EVENT_CHANGED);
            break;
        default:
            return event;
        }
    }
}

void terminal_wait(Terminal *terminal, Micros deadline, Watched others) {
    TtySession *tty = &terminal->tty;
    signals_note_progress();
    deadline = tty->early_count > 0 ? 0 : micros_min(deadline, decoder_deadline(&tty->decoder));
    const Micros now = clock_now();
    deadline = micros_min(deadline, link_deadline(&tty->link, now));
    const TtyReadiness ready =
        tty_wait(deadline, link_awaits_room(&tty->link, now), signals_wake_fd(), others);
    terminal->silent = !ready.readable && tty->early_count == 0;
    if (ready.woken)
        signals_clear_wake();
    if (!terminal->silent)
        tty_session_read(tty);
    tty->link.broken |= ready.hung_up;
    link_pump(&tty->link, clock_now());
}

const Link *terminal_link(const Terminal *terminal) {
    return &terminal->tty.link;
}

bool terminal_show(Terminal *terminal, const Canvas *canvas) {
    Bytes *outbox = &terminal->tty.link.outbox;
    const bool is_ansi = terminal->painter.terminfo.is_ansi;
    const size_t before = outbox->count;
    painter_use_depth(&terminal->painter, facts_depth(terminal, canvas->lit));
    bytes_add(outbox, is_ansi ? FRAME_BEGINS : "");
    const size_t begun = outbox->count;
    if (!painter_paint(&terminal->painter, canvas, outbox))
        return false;
    bytes_add(outbox, terminal->rings ? "\a" : "");
    terminal->rings = false;
    if (outbox->count == begun) {
        outbox->count = before;
        return true;
    }
    bytes_add(outbox, is_ansi ? FRAME_ENDS : "");
    link_end_frame(&terminal->tty.link, clock_now());
    return !outbox->failed;
}

void terminal_ring(Terminal *terminal) {
    terminal->rings = true;
}

void terminal_ping(Terminal *terminal) {
    link_ask(&terminal->tty.link);
    link_pump(&terminal->tty.link, clock_now());
}
