#include "ui/loop.h"

#include <inttypes.h>

#include "player/buttons.h"

enum { NOTICE_TICKS = 6 * TICKS_PER_SECOND };

static const char too_small[] = "The window was too small.";

Loop loop_start(Terminal *terminal, Canvas *canvas, TickSource source, int speed,
                Micros idle_limit) {
    return (Loop){.terminal = terminal,
                  .canvas = canvas,
                  .source = source,
                  .speed = speed,
                  .last_key_at = clock_now(),
                  .idle_limit = idle_limit,
                  .wake_fd = -1,
                  .wake_at = NEVER,
                  .stale = true,
                  .redraw_at = NEVER};
}

Micros loop_deadline(const Loop *loop, Micros length) {
    return loop->source == TICKS_FROM_CLOCK ? clock_now() + length : NEVER;
}

void loop_redraw_at(Loop *loop, Micros when) {
    loop->redraw_at = micros_min(loop->redraw_at, when);
}

void loop_notify(Loop *loop, const char *text) {
    error_set(&loop->notice, "%s", text);
    loop->notice_ticks = NOTICE_TICKS;
}

void loop_quit(Loop *loop) {
    loop->leaving = true;
}

void loop_fail(Loop *loop, const Error *error) {
    if (!loop->exit.failed)
        loop->exit = (Exit){.failed = true, .farewell = *error};
    loop_quit(loop);
}

static Cue cue_of(CueKind kind) {
    return (Cue){.kind = kind};
}

static Cue break_for(const char *reason) {
    return (Cue){.kind = CUE_BREAK, .reason = reason};
}

static bool clock_runs(const Loop *loop) {
    return (loop->pace == PACE_WATCHED || loop->pace == PACE_PLAYED) &&
           loop->source == TICKS_FROM_CLOCK;
}

static void fail_with(Loop *loop, const char *cause) {
    Error error;
    error_set(&error, "%s", cause);
    loop_fail(loop, &error);
}

static Cue take_key(Loop *loop, Key key) {
    loop->last_key_at = clock_now();
    loop->stale |= !clock_runs(loop) && key.code != CODE_POINTER;
    if (loop->source != TICKS_FROM_KEY || !key_is(key, '.'))
        return (Cue){.kind = CUE_KEY, .key = key};
    return cue_of(loop->pace != PACE_STILL && key.motion != MOTION_RELEASE ? CUE_TICK : CUE_WAKE);
}

static Cue take_event(Loop *loop, Event event) {
    switch (event.kind) {
    case EVENT_KEY:
        return take_key(loop, event.key);
    case EVENT_FOCUS_LOST:
        return loop->pace >= PACE_PLAYED ? break_for("The window lost the focus.")
                                         : cue_of(CUE_WAKE);
    case EVENT_RESUMED:
        loop->stale = true;
        return clock_runs(loop) || loop->pace == PACE_SHARED ? break_for("The game was suspended.")
                                                             : cue_of(CUE_WAKE);
    case EVENT_LEAVE: // After a fatal signal, the process ends before this is printed.
        fail_with(loop, "the terminal hung up");
        return cue_of(CUE_LEAVE);
    default: // The window may fit again by the next tick, after the player has seen it too small.
        loop->stale = true;
        return clock_runs(loop) && !terminal_fits_game(loop->terminal) ? break_for(too_small)
                                                                       : cue_of(CUE_WAKE);
    }
}

static const char *reason_to_break(Loop *loop, Micros now) {
    if (!terminal_fits_game(loop->terminal))
        return too_small;
    if (loop->pace != PACE_PLAYED)
        return NULL;
    if (link_is_stalled(terminal_link(loop->terminal), now)) {
        loop->urgent = true; // so that the pause is there to be seen when the link is back
        return "The link stalled.";
    }
    return ticker_has_gap(&loop->ticker, now) ? "The machine stalled." : NULL;
}

void loop_count_tick(Loop *loop) {
    if (loop->source == TICKS_FROM_CLOCK)
        terminal_adapt(loop->terminal, loop->stale);
    loop->notice_ticks -= loop->notice_ticks > 0;
    loop->stale = true;
}

static Cue tick(Loop *loop, Micros now) {
    const char *reason = reason_to_break(loop, now);
    ticker_advance(&loop->ticker, now);
    loop->polled = false;
    if (reason)
        return break_for(reason);
    loop_count_tick(loop);
    return cue_of(CUE_TICK);
}

static Micros next_frame_at(const Loop *loop) {
    const Link *link = terminal_link(loop->terminal);
    if (!loop->stale)
        return loop->redraw_at;
    return loop->urgent && link->outbox.count == 0 ? 0 : link_ready_at(link);
}

static Cue begin_frame(Loop *loop) {
    const TtySize size = loop->terminal->size;
    loop->stale = loop->urgent = false;
    // Whoever draws begins with canvas_begin, which clears it.
    const bool fits = loop->canvas->cells && loop->canvas->columns == size.columns &&
                      loop->canvas->rows == size.rows;
    loop->drawn = fits || canvas_resize(loop->canvas, size.columns, size.rows);
    if (!loop->drawn)
        fail_with(loop, "out of memory");
    return cue_of(loop->drawn ? CUE_DRAW : CUE_LEAVE);
}

static void show_frame(Loop *loop) {
    if (loop->drawn && !terminal_show(loop->terminal, loop->canvas))
        fail_with(loop, "out of memory");
    loop->drawn = false;
}

bool loop_last_frame(Loop *loop) {
    loop_quit(loop);
    return begin_frame(loop).kind == CUE_DRAW;
}

void loop_finish(Loop *loop) {
    show_frame(loop);
}

static Micros idle_at(const Loop *loop) {
    return loop->idle_limit == NEVER ? NEVER : loop->last_key_at + loop->idle_limit;
}

static Cue leave_idle(Loop *loop) {
    error_set(&loop->exit.farewell, "left after %" PRId64 " s idle, with no key pressed",
              loop->idle_limit / SECOND);
    loop_quit(loop);
    return cue_of(CUE_LEAVE);
}

// Returns whether there is something for the session to look into.
static bool sleep_until(Loop *loop, Micros deadline) {
    struct pollfd other = {.fd = loop->wake_fd, .events = POLLIN};
    terminal_wait(loop->terminal, micros_min(deadline, loop->wake_at), (Watched){&other, 1});
    loop->polled = true;
    return other.revents || clock_now() >= loop->wake_at;
}

// Keys come before the tick that they are for, and a frame straight after it.
Cue loop_next(Loop *loop, Pace pace) {
    show_frame(loop);
    if (pace != loop->pace) {
        loop->pace = pace;
        loop->ticker = ticker_start(clock_now(), loop->speed);
        loop->stale = true;
    }
    while (!loop->leaving) {
        const Event event = terminal_next(loop->terminal);
        if (event.kind != EVENT_NONE)
            return take_event(loop, event);
        const Micros now = clock_now();
        const Micros tick_at = clock_runs(loop) ? loop->ticker.due : NEVER;
        if (now >= loop->redraw_at) {
            loop->redraw_at = NEVER;
            loop->stale = true;
        }
        if (now >= idle_at(loop) && loop->polled)
            return leave_idle(loop);
        if (now >= tick_at && loop->polled)
            return tick(loop, now);
        if (now >= next_frame_at(loop))
            return begin_frame(loop);
        if (sleep_until(loop, micros_min(tick_at, micros_min(next_frame_at(loop), idle_at(loop)))))
            return cue_of(CUE_WAKE);
    }
    return cue_of(CUE_LEAVE);
}
