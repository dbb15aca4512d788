#include "ui/loop.h"

#include <inttypes.h>

static Cue cue_of(CueKind kind) {
    return (Cue){.kind = kind};
}

static Cue break_for(const char *reason) {
    return (Cue){.kind = CUE_BREAK, .reason = reason};
}

static bool clock_runs(const Session *session) {
    return session->pace != PACE_STILL && !session->options->step;
}

static void fail_with(Session *session, const char *cause) {
    Error error;
    error_set(&error, "%s", cause);
    session_fail(session, &error);
}

static bool take_key(Session *session, Key key, Cue *cue) {
    session->last_key_at = clock_now();
    session->stale |= !clock_runs(session);
    *cue = (Cue){.kind = CUE_KEY, .key = key};
    if (!session->options->step || !key_is(key, '.'))
        return true;
    *cue = cue_of(CUE_TICK);
    return session->pace != PACE_STILL && key.motion != MOTION_RELEASE;
}

// Returns whether the event makes a cue.
static bool take_event(Session *session, Event event, Cue *cue) {
    switch (event.kind) {
    case EVENT_KEY:
        return take_key(session, event.key, cue);
    case EVENT_FOCUS_LOST:
        *cue = break_for("The window lost the focus.");
        return session->pace == PACE_PLAYED;
    case EVENT_RESUMED:
        session->stale = true;
        *cue = break_for("The game was suspended.");
        return clock_runs(session);
    case EVENT_LEAVE: // After a fatal signal, session_close says nothing.
        fail_with(session, "the terminal hung up");
        return false;
    default:
        session->stale = true;
        return false;
    }
}

static const char *reason_to_break(Session *session, Micros now) {
    if (!session_fits(session))
        return "The window was too small.";
    if (session->pace != PACE_PLAYED)
        return NULL;
    if (link_is_stalled(terminal_link(&session->terminal), now)) {
        session->urgent = true; // so that the pause is there to be seen when the link is back
        return "The link stalled.";
    }
    return ticker_has_gap(&session->ticker, now) ? "The machine stalled." : NULL;
}

static Cue tick(Session *session, Micros now) {
    const char *reason = reason_to_break(session, now);
    ticker_advance(&session->ticker, now);
    session->polled = false;
    if (reason)
        return break_for(reason);
    const bool skipped = session->stale;
    adaptive_detail_tick(&session->adaptive_detail,
                         skipped && link_is_short_of_bytes(terminal_link(&session->terminal), now));
    session->notice_ticks -= session->notice_ticks > 0;
    session->stale = true;
    return cue_of(CUE_TICK);
}

static Micros next_frame_at(const Session *session) {
    const Link *link = terminal_link(&session->terminal);
    if (!session->stale)
        return session->redraw_at;
    return session->urgent && link->outbox.count == 0 ? 0 : link_ready_at(link);
}

static Cue begin_frame(Session *session) {
    const TtySize size = session->terminal.size;
    session->stale = session->urgent = false;
    session->drawn = canvas_resize(&session->canvas, size.columns, size.rows);
    if (!session->drawn)
        fail_with(session, "out of memory");
    return cue_of(session->drawn ? CUE_DRAW : CUE_LEAVE);
}

static void show_frame(Session *session) {
    if (session->drawn && !terminal_show(&session->terminal, &session->canvas))
        fail_with(session, "out of memory");
    session->drawn = false;
}

static Micros idle_at(const Session *session) {
    return session->idle_limit == NEVER ? NEVER : session->last_key_at + session->idle_limit;
}

static Cue leave_idle(Session *session) {
    error_set(&session->farewell, "left after %" PRId64 " s idle, with no key pressed",
              session->idle_limit / SECOND);
    session_quit(session);
    return cue_of(CUE_LEAVE);
}

// Keys come before the tick that they are for, and a frame straight after it.
Cue loop_next(Session *session, Pace pace) {
    show_frame(session);
    if (pace != session->pace) {
        session->pace = pace;
        session->ticker = ticker_start(clock_now(), session->settings.speed);
        session->stale = true;
    }
    while (!session->leaving) {
        Cue cue;
        const Event event = terminal_next(&session->terminal);
        if (event.kind != EVENT_NONE) {
            const bool is_cue = take_event(session, event, &cue);
            session_check_run(session); // whoever takes it over sends an event
            if (is_cue && !session->leaving)
                return cue;
            continue;
        }
        const Micros now = clock_now();
        const Micros tick_at = clock_runs(session) ? session->ticker.due : NEVER;
        if (now >= session->redraw_at) {
            session->redraw_at = NEVER;
            session->stale = true;
        }
        if (now >= idle_at(session) && session->polled)
            return leave_idle(session);
        if (now >= tick_at && session->polled)
            return tick(session, now);
        if (now >= next_frame_at(session))
            return begin_frame(session);
        terminal_wait(&session->terminal,
                      micros_min(tick_at, micros_min(next_frame_at(session), idle_at(session))));
        session->polled = true;
    }
    return cue_of(CUE_LEAVE);
}
