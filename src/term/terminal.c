#include "term/terminal.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/scalar.h"
#include "term/input/sequences.h"
#include "term/signals.h"

// tmux and screen answer status queries themselves, and so hide the link behind them. This is half
// a megabit, several times what a fight needs at 80 x 24.
enum { MULTIPLEXER_RATE = 64000 };

// For the handler of a crash.
static TtySession *open_tty_session;

static void on_crash(void) {
    tty_session_end(open_tty_session);
}

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value && *value;
}

static bool is_in_multiplexer(void) {
    const char *name = getenv("TERM");
    return is_set("TMUX") || is_set("STY") ||
           (name && (strncmp(name, "tmux", 4) == 0 || strncmp(name, "screen", 6) == 0));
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
    terminal->size = tty_size();
    painter_forget(&terminal->painter);
    terminal_apply(terminal, &terminal->settings);
    return true;
}

bool terminal_open(Terminal *terminal, TerminalUse use, const Settings *settings, Error *error) {
    *terminal =
        (Terminal){.use = use, .settings = *settings, .in_multiplexer = is_in_multiplexer()};
    if (!tty_is_present())
        return error_set(error, "this needs a terminal on standard input and output; over SSH, "
                                "ask for one with \"ssh -t\"");
    open_tty_session = &terminal->tty;
    // ncurses leaves alone the signals that already have a handler.
    if (!signals_catch(!use.is_guest, on_crash))
        return error_set(error, "cannot open a pipe: %s", strerror(errno));
    if (!painter_open(&terminal->painter, error)) {
        signals_release();
        return false;
    }
    if (take_over(terminal))
        return true;
    error_set(error, "cannot set up the terminal: %s", strerror(errno));
    terminal_close(terminal);
    return false;
}

void terminal_close(Terminal *terminal) {
    tty_session_fini(&terminal->tty);
    painter_close(&terminal->painter);
    signals_release();
}

static void negotiate(TtySession *tty) {
    keyboard_negotiate(&tty->keyboard, &tty->link.outbox);
    link_pump(&tty->link, clock_now());
}

void terminal_apply(Terminal *terminal, const Settings *settings) {
    TtySession *tty = &terminal->tty;
    terminal->settings = *settings;
    const bool allowed = settings->colours == COLOURS_AUTO && !is_set("NO_COLOR");
    painter_use_colours(&terminal->painter, allowed || settings->colours == COLOURS_ALWAYS);
    const bool hidden_link = terminal->in_multiplexer && !terminal->use.is_stepped;
    const int usual_rate = hidden_link ? MULTIPLEXER_RATE : RATE_UNLIMITED;
    tty->link.rate.cap = settings->max_rate == RATE_AUTO ? usual_rate : settings->max_rate;
    tty->keyboard.wanted =
        terminal->painter.terminfo.is_ansi && settings->controls != CONTROLS_STEER;
    negotiate(tty);
}

TerminalFacts terminal_facts(const Terminal *terminal) {
    const Painter *painter = &terminal->painter;
    const TtySession *tty = &terminal->tty;
    // With controls set to hold, one release proves that the terminal reports them.
    const bool proven = terminal->settings.controls == CONTROLS_HOLD && terminal->saw_release;
    return (TerminalFacts){
        .entry = painter->terminfo.name,
        .entry_is_fallback = painter->terminfo.is_fallback,
        .unicode = painter->unicode,
        .coloured = painter->coloured,
        .in_multiplexer = terminal->in_multiplexer,
        .colours = painter->terminfo.colours,
        .offers_key_flags = tty->keyboard.offered,
        .reports_releases = keyboard_reports_releases(&tty->keyboard) || proven,
        .round_trip = tty->link.flow.answers ? tty->link.flow.round_trip : NEVER,
        .max_rate = tty->link.rate.cap,
        .detail =
            (Detail)int_max(terminal->settings.effects, (int)terminal->adaptive_detail.detail),
        .latency = terminal->settings.latency == LATENCY_AUTO
                       ? tty->link.flow.smoothed_round_trip
                       : terminal->settings.latency * MILLISECOND,
    };
}

Look terminal_look(const Terminal *terminal) {
    const TerminalFacts facts = terminal_facts(terminal);
    const Bindings labels = terminal_key_labels(terminal);
    Look look = settings_look(&terminal->settings, !facts.reports_releases);
    look.steering |= terminal->settings.controls == CONTROLS_STEER;
    look.lit = facts.lit;
    look.truecolor = facts.truecolor;
    look.unicode = facts.unicode;
    look.glyphs = facts.unicode ? look.glyphs : GLYPHS_ASCII;
    look.detail = facts.detail;
    look.keys = bindings_names(&labels);
    look.round_trip =
        (int)((micros_min(facts.latency, SECOND) * TICKS_PER_SECOND + SECOND / 2) / SECOND);
    return look;
}

bool terminal_fits_game(const Terminal *terminal) {
    return terminal->size.columns >= CANVAS_MIN_COLUMNS && terminal->size.rows >= CANVAS_MIN_ROWS;
}

static Event suspend(Terminal *terminal, bool whole_job) {
    tty_session_fini(&terminal->tty);
    signals_stop(whole_job);
    terminal->tty.link.broken = !take_over(terminal);
    return event_of(terminal->tty.link.broken ? EVENT_LEAVE : EVENT_RESUMED);
}

static Event refit(Terminal *terminal, EventKind kind) {
    terminal->size = tty_size();
    painter_forget(&terminal->painter);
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

Event terminal_next(Terminal *terminal) {
    TtySession *tty = &terminal->tty;
    for (;;) {
        Event event = next_from_signals(terminal);
        if (event.kind == EVENT_NONE)
            event = tty_session_next(tty);
        switch (event.kind) {
        case EVENT_NONE:
            // The rest of a sequence may be waiting unread, however long we took to come back.
            return terminal->silent && clock_now() >= decoder_deadline(&tty->decoder)
                       ? decoder_expire(&tty->decoder)
                       : event;
        case EVENT_KEY:
            terminal->saw_release |=
                event.key.motion == MOTION_RELEASE && !key_is_mouse(event.key.code);
            layout_learn(&terminal->layout, event.key);
            return event;
        case EVENT_INTERRUPT:
            raise(SIGINT);
            break;
        case EVENT_SUSPEND:
            if (!terminal->use.is_guest)
                return suspend(terminal, tcgetpgrp(STDIN_FILENO) == getpgrp());
            break;
        case EVENT_KEY_FLAGS:
            negotiate(tty);
            return event_of(EVENT_CHANGED);
        case EVENT_STATUS:
        case EVENT_ATTRIBUTES:
            break;
        default:
            return event;
        }
    }
}

void terminal_wait(Terminal *terminal, Micros deadline) {
    terminal_wait_with(terminal, deadline, (Watched){0});
}

void terminal_wait_with(Terminal *terminal, Micros deadline, Watched others) {
    TtySession *tty = &terminal->tty;
    deadline = micros_min(deadline, decoder_deadline(&tty->decoder));
    const Micros now = clock_now();
    deadline = micros_min(deadline, link_deadline(&tty->link, now));
    const TtyReadiness ready =
        tty_wait(deadline, link_awaits_room(&tty->link, now), signals_wake_fd(), others);
    terminal->silent = !ready.readable;
    if (ready.woken)
        signals_clear_wake();
    if (ready.readable)
        tty_session_read(tty);
    tty->link.broken |= ready.hung_up;
    link_pump(&tty->link, clock_now());
}

void terminal_adapt(Terminal *terminal, bool skipped_frame) {
    adaptive_detail_tick(&terminal->adaptive_detail,
                         skipped_frame && link_is_short_of_bytes(&terminal->tty.link, clock_now()));
}

Bindings terminal_key_labels(const Terminal *terminal) {
    return layout_labels(&terminal->layout, &terminal->settings.bindings);
}

const char *terminal_pause_key(const Terminal *terminal) {
    return layout_has_command(&terminal->layout, &terminal->settings.bindings, 'p') ? "p" : "Esc";
}

const char *terminal_quit_key(const Terminal *terminal) {
    return layout_has_command(&terminal->layout, &terminal->settings.bindings, 'q') ? "q"
                                                                                    : "Ctrl-C";
}

const Link *terminal_link(const Terminal *terminal) {
    return &terminal->tty.link;
}

bool terminal_show(Terminal *terminal, const Canvas *canvas) {
    Bytes *outbox = &terminal->tty.link.outbox;
    const bool is_ansi = terminal->painter.terminfo.is_ansi;
    const size_t before = outbox->count;
    bytes_add(outbox, is_ansi ? FRAME_BEGINS : "");
    const size_t begun = outbox->count;
    if (!painter_paint(&terminal->painter, canvas, outbox))
        return false;
    if (outbox->count == begun) {
        outbox->count = before;
        return true;
    }
    bytes_add(outbox, is_ansi ? FRAME_ENDS : "");
    terminal_ping(terminal);
    return !outbox->failed;
}

void terminal_ping(Terminal *terminal) {
    link_ask(&terminal->tty.link);
    link_pump(&terminal->tty.link, clock_now());
}
