#include "ui/loop.h"

#include <inttypes.h>

#include "input/buttons.h"

enum { NOTICE_TICKS = 6 * TICKS_PER_SECOND };

// A fight that stops by surprise stands still for so long before a menu comes over it. A key that
// the player was reaching for, such as the pause, then comes too early to act on that menu.
static const Micros menu_delay = 400 * MILLISECOND;

static const char too_small[] = "The window was too small.";

Loop loop_start(Terminal *terminal, Canvas *canvas, TickSource source, int speed,
                Micros idle_limit) {
    return (Loop){.terminal = terminal,
                  .canvas = canvas,
                  .source = source,
                  .speed = speed,
                  .last_key_at = clock_now(),
                  .idle_since = clock_now(),
                  .idle_limit = idle_limit,
                  .wall_lead = clock_wall_lead(),
                  .wake_fd = -1,
                  .note_fd = -1,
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

// The link's answers have waited unread meanwhile, so they are read before it is judged.
void loop_restart_clock(Loop *loop) {
    loop->ticker = ticker_start(clock_now(), loop->speed);
    loop->polled = false;
}

void loop_notify(Loop *loop, const char *text) {
    error_set(&loop->notice, "%s", text);
    loop->notice_ticks = NOTICE_TICKS;
}

void loop_quit(Loop *loop) {
    loop->leaving = true;
    loop->is_called_away = false;
}

void loop_call_away(Loop *loop) {
    loop->is_called_away |= !loop->leaving;
    loop->leaving = true;
}

bool loop_come_back(Loop *loop) {
    if (!loop->is_called_away)
        return false;
    loop->leaving = loop->is_called_away = false;
    loop->stale = true;
    return true;
}

void loop_fail(Loop *loop, const Error *error) {
    if (!loop->exit.failed)
        loop->exit = (Exit){.failed = true, .farewell = *error};
    loop_quit(loop);
}

static LoopEvent loop_event(LoopEventKind kind) {
    return (LoopEvent){.kind = kind};
}

static LoopEvent break_for(const char *reason) {
    return (LoopEvent){.kind = LOOP_BREAK, .reason = reason};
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

static bool is_shared(const Loop *loop) {
    return loop->pace == PACE_FOLLOWED || loop->pace == PACE_SHARED;
}

static bool is_fight(const Loop *loop) {
    return loop->pace >= PACE_SHARED;
}

static void note_delivery(Loop *loop) {
    const Link *link = terminal_link(loop->terminal);
    if (!loop->stray.is_unseen || loop->shown_at == NEVER ||
        !link_has_delivered(link, loop->shown_at))
        return;
    stray_keys_seen(&loop->stray, link->flow.answers ? clock_now() : loop->shown_at);
    if (link->flow.answers)
        loop->doubtful = (Key){0};
}

// A key that comes before the answer to a frame was typed before that frame was shown. But the
// answers may be lost for good, so a single key is kept until that is known.
static bool is_stray(Loop *loop, Key key, Micros now) {
    const Bindings *bindings = &loop->terminal->settings.bindings;
    if (loop->source != TICKS_FROM_CLOCK)
        return false;
    if (is_fight(loop)) {
        stray_keys_note(&loop->stray, bindings, key, now);
        return false;
    }
    const bool is_single = now >= loop->stray.quiet_at && loop->last_key_at < loop->shown_at;
    const bool awaits_answer =
        loop->shown_at != NEVER && terminal_link(loop->terminal)->flow.answers;
    if (key.motion != MOTION_RELEASE && !key_is_mouse(key.code))
        loop->doubtful = loop->stray.is_unseen && awaits_answer && is_single ? key : (Key){0};
    return stray_keys_catch(&loop->stray, bindings, key, now);
}

static LoopEvent take_key(Loop *loop, Key key) {
    const Micros now = clock_now();
    if (is_fight(loop))
        key = mouse_in_fight(loop->canvas, key);
    const bool is_dropped = is_stray(loop, key, now);
    loop->last_key_at = loop->idle_since = now;
    if (is_dropped)
        return loop_event(LOOP_WAKE);
    if (!is_fight(loop))
        key = mouse_in_menu(&loop->mouse, loop->canvas, key,
                            loop->source == TICKS_FROM_CLOCK ? now : NEVER);
    loop->stop = STOPPED_BY_KEY;
    loop->stale |= !clock_runs(loop) && (key.code != CODE_POINTER || key.choice);
    if (loop->source != TICKS_FROM_KEY || !key_is(key, '.'))
        return (LoopEvent){.kind = LOOP_KEY, .key = key};
    return loop_event(loop->pace != PACE_STILL && key.motion != MOTION_RELEASE ? LOOP_TICK
                                                                               : LOOP_WAKE);
}

static LoopEvent take_pending_click(Loop *loop) {
    const Key key = loop->mouse.pending;
    loop->mouse.pending = (Key){0};
    loop->stop = STOPPED_BY_KEY;
    return (LoopEvent){.kind = LOOP_KEY, .key = key};
}

static LoopEvent take_event(Loop *loop, Event event) {
    loop->stop = STOPPED_BY_WINDOW;
    switch (event.kind) {
    case EVENT_KEY:
        return take_key(loop, event.key);
    case EVENT_FOCUS_LOST:
        return loop->pace >= PACE_FOLLOWED ? break_for("The window lost the focus.")
                                           : loop_event(LOOP_WAKE);
    case EVENT_RESUMED:
        loop->stale = true;
        return clock_runs(loop) || is_shared(loop) ? break_for("The game was suspended.")
                                                   : loop_event(LOOP_WAKE);
    case EVENT_LEAVE: // After a fatal signal, the process ends before this is printed.
        fail_with(loop, "the terminal hung up");
        return loop_event(LOOP_LEAVE);
    default: // The window may fit again by the next tick, after the player has seen it too small.
        loop->stale = true;
        return clock_runs(loop) && !terminal_fits_game(loop->terminal) ? break_for(too_small)
                                                                       : loop_event(LOOP_WAKE);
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
    loop->notice_ticks -= loop->notice_ticks > 0 && !loop->hides_notice;
    loop->stale = true;
}

static LoopEvent tick(Loop *loop, Micros now) {
    const char *reason = reason_to_break(loop, now);
    ticker_advance(&loop->ticker, now);
    loop->polled = false;
    if (reason == too_small)
        loop->stop = STOPPED_BY_WINDOW;
    if (reason)
        return break_for(reason);
    loop_count_tick(loop);
    return loop_event(LOOP_TICK);
}

static Micros next_frame_at(const Loop *loop) {
    const Link *link = terminal_link(loop->terminal);
    if (!loop->stale)
        return loop->redraw_at;
    return loop->urgent && link->outbox.count == 0 ? 0 : link_ready_at(link);
}

static LoopEvent begin_frame(Loop *loop) {
    const TtySize size = loop->terminal->size;
    loop->stale = false;
    loop->hides_menu = clock_now() < loop->menu_at;
    loop->urgent &= loop->hides_menu;
    loop_redraw_at(loop, loop->hides_menu ? loop->menu_at : NEVER);
    // Whoever draws begins with canvas_begin, which clears it.
    const bool fits = loop->canvas->cells && loop->canvas->columns == size.columns &&
                      loop->canvas->rows == size.rows;
    loop->drawn = fits || canvas_resize(loop->canvas, size.columns, size.rows);
    if (!loop->drawn)
        fail_with(loop, "out of memory");
    return loop_event(loop->drawn ? LOOP_DRAW : LOOP_LEAVE);
}

static void show_frame(Loop *loop) {
    if (loop->drawn && !terminal_show(loop->terminal, loop->canvas))
        fail_with(loop, "out of memory");
    if (loop->drawn && loop->shown_at == NEVER && !loop->hides_menu)
        loop->shown_at = clock_now();
    loop->drawn = false;
}

bool loop_last_frame(Loop *loop) {
    loop_quit(loop);
    return begin_frame(loop).kind == LOOP_DRAW;
}

void loop_finish(Loop *loop) {
    show_frame(loop);
    terminal_swallow_keys(loop->terminal, loop->stray.quiet_at);
}

Micros loop_idle_at(const Loop *loop) {
    return loop->idle_limit == NEVER || loop->excuses_idleness
               ? NEVER
               : loop->idle_since + loop->idle_limit;
}

static LoopEvent leave_idle(Loop *loop) {
    error_set(&loop->exit.farewell, "left after %" PRId64 " s idle, with no key pressed",
              loop->idle_limit / SECOND);
    loop_quit(loop);
    return loop_event(LOOP_LEAVE);
}

// Returns whether there is something for the session to look into.
static bool sleep_until(Loop *loop, Micros deadline) {
    struct pollfd others[] = {{.fd = loop->wake_fd, .events = POLLIN},
                              {.fd = loop->note_fd, .events = POLLIN}};
    terminal_wait(loop->terminal, micros_min(deadline, loop->wake_at),
                  (Watched){others, COUNT_OF(others)});
    loop->polled = true;
    loop->has_note = others[1].revents;
    return others[0].revents || loop->has_note || clock_now() >= loop->wake_at;
}

static bool has_time_jumped(Loop *loop) {
    const Micros before = loop->wall_lead;
    loop->wall_lead = clock_wall_lead();
    return imaxabs(loop->wall_lead - before) > SECOND && loop->source == TICKS_FROM_CLOCK;
}

static LoopEvent take_time_jump(Loop *loop) {
    loop->stale = true;
    return loop->pace >= PACE_FOLLOWED ? break_for("The machine slept, or its clock was set.")
                                       : loop_event(LOOP_WAKE);
}

static void change_pace(Loop *loop, Pace pace) {
    const bool was_fight = is_fight(loop);
    loop->pace = pace;
    loop->ticker = ticker_start(clock_now(), loop->speed);
    loop->stale = true;
    if (was_fight != is_fight(loop))
        loop->mouse = (Mouse){0};
    if (was_fight == is_fight(loop) || loop->source != TICKS_FROM_CLOCK)
        return;
    stray_keys_begin(&loop->stray, was_fight ? loop->stop : STOPPED_BY_KEY);
    loop->menu_at = loop->stray.stop == STOPPED_BY_SURPRISE ? clock_now() + menu_delay : 0;
    loop->doubtful = (Key){0};
    loop->shown_at = loop->stray.is_unseen ? NEVER : 0;
    loop->polled = false;
}

// Key reports outlast a fight for as long as a tap takes. If no release comes by then, the key is
// known to be held, and its repeats can be told from fresh presses.
static Micros release_due_at(const Loop *loop, Micros now) {
    const Micros due = loop->stray.down_at + 200 * MILLISECOND;
    const bool is_down = now < micros_min(due, loop->stray.down.until);
    return is_down && !is_fight(loop) && !terminal_is_steering(loop->terminal) ? due : NEVER;
}

// Whoever turns the mouse controls off with the mouse can still turn them on again.
bool loop_has_mouse(const Loop *loop) {
    return loop->terminal->settings.controls == CONTROLS_MOUSE || loop->mouse.is_used;
}

static void ask_for_reports(const Loop *loop, Micros now) {
    const bool wants_all = is_fight(loop) || loop->studies_keys;
    terminal_report(loop->terminal,
                    (Reports){.keys = wants_all || release_due_at(loop, now) != NEVER,
                              .mouse = wants_all,
                              .menu = loop_has_mouse(loop) && !is_fight(loop),
                              .focus = loop->pace >= PACE_FOLLOWED,
                              .pastes = loop->takes_text});
}

static Event next_event(Loop *loop) {
    note_delivery(loop);
    if (loop->doubtful.code && !loop->stray.is_unseen)
        return (Event){.kind = EVENT_KEY, .key = loop->doubtful};
    const Event event = terminal_next(loop->terminal);
    note_delivery(loop); // The answer may have come just ahead of this event.
    return event;
}

// Keys come before the tick that they are for, and a frame straight after it.
LoopEvent loop_next(Loop *loop, Pace pace) {
    show_frame(loop);
    if (pace != loop->pace)
        change_pace(loop, pace);
    loop->stop = STOPPED_BY_SURPRISE;
    while (!loop->leaving) {
        if (loop->mouse.pending.code)
            return take_pending_click(loop);
        if (has_time_jumped(loop))
            return take_time_jump(loop);
        const Micros now = clock_now();
        ask_for_reports(loop, now);
        const Event event = next_event(loop);
        if (event.kind != EVENT_NONE)
            return take_event(loop, event);
        const Micros tick_at = clock_runs(loop) ? loop->ticker.due : NEVER;
        if (now >= loop->redraw_at) {
            loop->redraw_at = NEVER;
            loop->stale = true;
        }
        if (now >= loop_idle_at(loop) && loop->polled)
            return leave_idle(loop);
        if (now >= tick_at && loop->polled)
            return tick(loop, now);
        // The keys that are already waiting are read before the screen that follows a fight is
        // drawn.
        if (now >= next_frame_at(loop) && (loop->polled || loop->shown_at != NEVER))
            return begin_frame(loop);
        const Micros due = micros_min(tick_at, next_frame_at(loop));
        if (sleep_until(loop,
                        micros_min(due, micros_min(loop_idle_at(loop), release_due_at(loop, now)))))
            return loop_event(LOOP_WAKE);
    }
    return loop_event(LOOP_LEAVE);
}
