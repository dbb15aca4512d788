#include "term/tty_session.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "term/input/sequences.h"
#include "term/signals.h"
#include "term/tty.h"

// A terminal that has not answered by then is taken for one that never does.
static const Micros first_answer_wait = 600 * MILLISECOND;
static const Micros last_answer_wait = 2 * SECOND;
static const Micros last_write_wait = SECOND;

static bool is_chatty(Terms terms) {
    return terms.terminfo->is_ansi && !terms.is_stepped;
}

static bool should_retry(void) {
    return errno == EINTR && !signals_fatal();
}

bool tenancy_reassert(const Tenancy *tenancy) {
    while (!tty_set_game_modes(&tenancy->saved_modes, !tenancy->terms.is_guest,
                               tenancy->terms.is_stepped))
        if (!should_retry())
            return false;
    return true;
}

bool tenancy_begin(Tenancy *tenancy, Terms terms) {
    *tenancy = (Tenancy){.terms = terms, .link = link_start(is_chatty(terms))};
    memcpy(tenancy->decoder.arrows, terms.terminfo->arrows, sizeof tenancy->decoder.arrows);
    while (!tty_save_modes(&tenancy->saved_modes))
        if (!should_retry())
            return false;
    if (!tenancy_reassert(tenancy))
        return false;
    tenancy->active = true;
    tenancy->since = clock_now();
    bytes_add(&tenancy->link.outbox, terms.terminfo->enter.text);
    bytes_add(&tenancy->link.outbox, is_chatty(terms) ? REPORTS_ON : "");
    link_ask(&tenancy->link);
    return true;
}

void tenancy_read(Tenancy *tenancy) {
    const ssize_t count = tty_read(tenancy->inbox, sizeof tenancy->inbox);
    tenancy->link.broken |= count < 0;
    tenancy->unread = (Unread){tenancy->inbox, tenancy->inbox + (count < 0 ? 0 : count)};
    tenancy->read_at = clock_now();
}

Event tenancy_next(Tenancy *tenancy) {
    if (tenancy->unread.next == tenancy->unread.end)
        return event_of(EVENT_NONE);
    tenancy->decoder.escape_has_code = tenancy->keyboard.flags & KEY_FLAG_CLEAR_CODES;
    const Event event = decoder_next(&tenancy->decoder, &tenancy->unread, tenancy->read_at);
    if (event.kind == EVENT_KEY)
        flow_heard_key(&tenancy->link.flow, tenancy->read_at);
    else if (event.kind == EVENT_STATUS)
        flow_answered(&tenancy->link.flow, tenancy->read_at);
    else if (event.kind == EVENT_KEY_FLAGS || event.kind == EVENT_ATTRIBUTES)
        keyboard_answered(&tenancy->keyboard, event);
    return event;
}

static void say(const char *text, Micros deadline) {
    tty_write_all(text, strlen(text), deadline);
}

// The answer to a last question comes after all else that the terminal sent in our modes.
static bool ask_last_question(Tenancy *tenancy, Micros deadline) {
    if (tenancy->keyboard.answers_fences) {
        say(ASK_ATTRIBUTES, deadline);
        tenancy->keyboard.open_fences++;
    } else if (tenancy->link.flow.answers) {
        say(ASK_STATUS, deadline);
        flow_sent(&tenancy->link.flow, 0, true, clock_now());
    }
    return tenancy->keyboard.answers_fences || tenancy->link.flow.answers;
}

// Until when more may come: a time that has passed, if nothing is owed.
static Micros owed_until(const Tenancy *tenancy, Micros deadline) {
    const Keyboard *keyboard = &tenancy->keyboard;
    const Flow *flow = &tenancy->link.flow;
    if ((keyboard->answers_fences && keyboard->open_fences > 0) ||
        (flow->answers && flow->open_count > 0))
        return deadline;
    // Answers come in order, and the status is asked first.
    const bool status_may_come = flow->open_count > 0 && !keyboard->answers_fences;
    return status_may_come || keyboard->open_fences > 0 ? tenancy->since + first_answer_wait : 0;
}

static void drain(Tenancy *tenancy) {
    const Micros deadline = clock_now() + tenancy->link.flow.round_trip + last_answer_wait;
    for (bool asked = false; !tenancy->link.broken;) {
        while (tenancy_next(tenancy).kind != EVENT_NONE)
            continue;
        asked = asked || ask_last_question(tenancy, deadline);
        const Micros until = owed_until(tenancy, deadline);
        if (clock_now() >= until)
            return;
        const TtyNews news = tty_wait(until, false, -1);
        tenancy->link.broken |= news.hung_up;
        if (news.readable)
            tenancy_read(tenancy);
    }
}

void tenancy_end(Tenancy *tenancy) {
    if (!tenancy->active)
        return;
    tenancy->active = false;
    // If nobody reads, make room for what restores the screen.
    if (!link_flush(&tenancy->link, clock_now() + last_write_wait) && !tty_is_in_background())
        tcflush(STDOUT_FILENO, TCOFLUSH);
    const Micros deadline = clock_now() + last_write_wait;
    say(tenancy->keyboard.pushed ? POP_KEY_FLAGS : "", deadline);
    say(is_chatty(tenancy->terms) ? REPORTS_OFF : "", deadline);
    say(tenancy->terms.terminfo->leave.text, deadline);
    if (tty_is_in_background())
        return;
    drain(tenancy);
    tty_restore_modes(&tenancy->saved_modes);
}

void tenancy_fini(Tenancy *tenancy) {
    tenancy_end(tenancy);
    bytes_fini(&tenancy->link.outbox);
}
