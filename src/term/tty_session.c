#include "term/tty_session.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "input/repeats.h"
#include "term/input/sequences.h"
#include "term/signals.h"
#include "term/tty.h"

// A terminal that has not answered by then is taken for one that never does.
static const Micros first_answer_wait = 600 * MILLISECOND;
static const Micros last_answer_wait = 2 * SECOND;
static const Micros last_write_wait = SECOND;
static const Micros hurried_wait = 100 * MILLISECOND;

static bool wants_reports(TtyOptions options) {
    return options.terminfo->is_ansi && !options.is_stepped;
}

static bool should_retry(void) {
    return errno == EINTR && !signals_fatal();
}

bool tty_session_reassert(const TtySession *tty) {
    while (!tty_set_game_modes(&tty->saved_modes, !tty->options.is_guest, tty->options.is_stepped))
        if (!should_retry())
            return false;
    return true;
}

bool tty_session_begin(TtySession *tty, TtyOptions options) {
    *tty = (TtySession){.options = options, .link = link_start(wants_reports(options))};
    memcpy(tty->decoder.arrows, options.terminfo->arrows, sizeof tty->decoder.arrows);
    tty->decoder.is_stepped = options.is_stepped;
    tty->stops_wheel = wants_reports(options) ? MOUSE_BUTTONS : MOUSE_AS_FOUND;
    while (!tty_save_modes(&tty->saved_modes))
        if (!should_retry())
            return false;
    if (!tty_session_reassert(tty))
        return false;
    tty->has_screen = tty->has_modes = true;
    tty->since = clock_now();
    bytes_add(&tty->link.outbox, options.terminfo->enter.text);
    bytes_add(&tty->link.outbox, wants_reports(options) ? PASTE_ON : "");
    link_ask(&tty->link);
    return true;
}

void tty_session_read(TtySession *tty) {
    memcpy(tty->inbox, tty->early, tty->early_count);
    const ssize_t count =
        tty->early_count > 0 ? (ssize_t)tty->early_count : tty_read(tty->inbox, sizeof tty->inbox);
    tty->early_count = 0;
    tty->link.broken |= count < 0;
    tty->unread = (Unread){tty->inbox, tty->inbox + (count < 0 ? 0 : count)};
    tty->read_at = clock_now();
}

Event tty_session_next(TtySession *tty) {
    if (tty->unread.next == tty->unread.end)
        return event_of(EVENT_NONE);
    tty->decoder.escape_has_code =
        tty->keyboard.in_force && (tty->keyboard.flags & KEY_FLAG_CLEAR_CODES);
    const Event event = decoder_next(&tty->decoder, &tty->unread, tty->read_at);
    if (event.kind == EVENT_KEY)
        flow_heard_key(&tty->link.flow, tty->read_at);
    else if (event.kind == EVENT_STATUS)
        flow_answered(&tty->link.flow, tty->read_at);
    else if (event.kind == EVENT_KEY_FLAGS || event.kind == EVENT_ATTRIBUTES)
        keyboard_answered(&tty->keyboard, event);
    else if (event.kind == EVENT_WHEEL_MODE && event.second == MODE_IS_SET)
        tty->stops_wheel = MOUSE_SILENT;
    else if (event.kind == EVENT_WHEEL_MODE && event.second == MODE_IS_RESET)
        tty->stops_wheel = MOUSE_AS_FOUND;
    if (event.kind == EVENT_MODEL || event.kind == EVENT_ATTRIBUTES)
        identity_learn(&tty->identity, event, tty->keyboard.unanswered_attributes);
    return event;
}

void tty_session_ask_identity(TtySession *tty) {
    if (tty->identity.is_asked || !wants_reports(tty->options))
        return;
    bytes_add(&tty->link.outbox, ASK_MODEL ASK_ATTRIBUTES);
    tty->identity.is_asked = true;
    tty->keyboard.unanswered_attributes++;
    link_pump(&tty->link, clock_now());
}

int tty_session_count_interrupts(TtySession *tty) {
    const size_t room = sizeof tty->early - tty->early_count;
    if (room > 0 && !tty_is_in_background() && tty_wait(0, false, -1, (Watched){0}).readable) {
        const ssize_t count = tty_read(tty->early + tty->early_count, room);
        tty->early_count += count > 0 ? (size_t)count : 0;
    }
    Decoder decoder = tty->decoder;
    Unread parts[] = {tty->unread, {tty->early, tty->early + tty->early_count}};
    int interrupts = 0;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        while (parts[i].next != parts[i].end)
            interrupts += decoder_next(&decoder, &parts[i], tty->read_at).kind == EVENT_INTERRUPT;
    return interrupts;
}

static const struct {
    const char *on, *off;
} mouse_modes[] = {[MOUSE_AS_FOUND] = {"", ""},
                   [MOUSE_SILENT] = {WHEEL_KEYS_OFF, WHEEL_KEYS_ON},
                   [MOUSE_BUTTONS] = {BUTTONS_ON, BUTTONS_OFF},
                   [MOUSE_MOTION] = {MOTION_ON, MOTION_OFF}};

void tty_session_report(TtySession *tty, MouseMode mouse, bool focus) {
    Bytes *out = &tty->link.outbox;
    if (mouse != tty->mouse) {
        bytes_add(out, mouse_modes[tty->mouse].off);
        bytes_add(out, mouse_modes[mouse].on);
    }
    if (focus != tty->reports_focus)
        bytes_add(out, focus ? FOCUS_ON : FOCUS_OFF);
    tty->mouse = mouse;
    tty->reports_focus = focus;
}

static void send_text(const char *text, Micros deadline) {
    tty_write_all(text, strlen(text), deadline);
}

// Terminals reply in order, so after the reply to a last query nothing sent in our modes is left.
static bool send_last_query(TtySession *tty, Micros deadline) {
    if (tty->keyboard.answers_attributes) {
        send_text(ASK_ATTRIBUTES, deadline);
        tty->keyboard.unanswered_attributes++;
    } else if (tty->link.flow.answers) {
        send_text(ASK_STATUS, deadline);
        flow_sent(&tty->link.flow, 0, true, clock_now());
    }
    return tty->keyboard.answers_attributes || tty->link.flow.answers;
}

// Until when more may come: a time that has passed, if no reply is outstanding.
static Micros replies_expected_until(const TtySession *tty, Micros deadline) {
    const Keyboard *keyboard = &tty->keyboard;
    const Flow *flow = &tty->link.flow;
    if ((keyboard->answers_attributes && keyboard->unanswered_attributes > 0) ||
        (flow->answers && flow->open_count > 0))
        return deadline;
    // Answers come in order, and the status is asked first.
    const bool status_may_come = flow->open_count > 0 && !keyboard->answers_attributes;
    return status_may_come || keyboard->unanswered_attributes > 0 ? tty->since + first_answer_wait
                                                                  : 0;
}

static void drain(TtySession *tty, Micros deadline) {
    for (bool asked = false; !tty->link.broken;) {
        for (EventKind kind; (kind = tty_session_next(tty).kind) != EVENT_NONE;)
            if (kind == EVENT_KEY && tty->read_at < tty->quiet_at)
                tty->quiet_at = micros_max(tty->quiet_at, tty->read_at + KEY_MASH_GAP);
        asked = asked || send_last_query(tty, deadline);
        const Micros until =
            micros_min(micros_max(replies_expected_until(tty, deadline), tty->quiet_at), deadline);
        if (clock_now() >= until)
            return;
        const TtyReadiness ready =
            tty_wait(tty->early_count > 0 ? 0 : until, false, -1, (Watched){0});
        tty->link.broken |= ready.hung_up;
        if (ready.readable || tty->early_count > 0)
            tty_session_read(tty);
    }
}

static void give_back_screen(TtySession *tty, Micros patience) {
    // If nobody reads, make room for what restores the screen.
    const bool is_flushed = link_flush(&tty->link, clock_now() + patience);
    if (!is_flushed && !tty_is_in_background())
        tcflush(STDOUT_FILENO, TCOFLUSH);
    const Micros deadline = clock_now() + patience;
    // What was to turn a report off may have been dropped with the outbox.
    const bool pops = tty->keyboard.pushed || (tty->keyboard.offered && !is_flushed);
    send_text(pops ? POP_KEY_FLAGS : "", deadline);
    tty->keyboard.pushed = false;
    const bool reported = wants_reports(tty->options);
    send_text(tty->mouse == MOUSE_MOTION || (reported && !is_flushed) ? MOTION_OFF : "", deadline);
    send_text(tty->stops_wheel == MOUSE_SILENT ? WHEEL_KEYS_ON : "", deadline);
    send_text(reported ? BUTTONS_OFF FOCUS_OFF PASTE_OFF : "", deadline);
    send_text(tty->has_margins ? WHOLE_SCREEN_SCROLLS : "", deadline);
    send_text(tty->options.terminfo->leave.text, deadline);
}

void tty_session_end(TtySession *tty, bool in_a_hurry) {
    if (tty->has_screen)
        give_back_screen(tty, in_a_hurry ? hurried_wait : last_write_wait);
    tty->has_screen = false;
    if (tty->has_modes && !tty_is_in_background()) {
        const Micros patience = tty->link.flow.smoothed_round_trip + last_answer_wait;
        drain(tty, clock_now() + (in_a_hurry ? hurried_wait : patience));
        tty_restore_modes(&tty->saved_modes);
    }
    tty->has_modes = false;
}

void tty_session_fini(TtySession *tty) {
    tty_session_end(tty, false);
    bytes_fini(&tty->link.outbox);
}
