#include "term/output/link.h"

#include "term/input/sequences.h"
#include "term/tty.h"

Link link_start(bool may_ask) {
    return (Link){.may_ask = may_ask, .flow = flow_start(), .blocked_since = NEVER};
}

static size_t unsent(const Link *link) {
    return link->outbox.count - link->sent;
}

static bool is_blocked(const Link *link) {
    return link->blocked_since != NEVER;
}

// The last frame's size stands in for the next one's, which can then leave as soon as it is drawn.
Micros link_ready_at(const Link *link) {
    if (unsent(link) > 0 || !flow_has_room(&link->flow))
        return NEVER;
    return rate_ready_at(&link->rate, link->last_size);
}

void link_ask(Link *link) {
    if (!link->may_ask || link->asks || !flow_wants_query(&link->flow))
        return;
    bytes_add(&link->outbox, ASK_STATUS);
    link->asks = true;
}

static void empty_outbox(Link *link, Micros now) {
    flow_sent(&link->flow, link->outbox.count, link->asks, now);
    link->last_size = link->outbox.count;
    link->outbox.count = link->sent = 0;
    link->asks = false;
    link->blocked_since = NEVER;
}

void link_pump(Link *link, Micros now) {
    flow_expire(&link->flow, now);
    if (unsent(link) == 0 || now < rate_ready_at(&link->rate, unsent(link)))
        return;
    const size_t piece = rate_piece(&link->rate, unsent(link));
    const ssize_t written = tty_write(link->outbox.items + link->sent, piece);
    if (written < 0) {
        link->broken = true;
        return;
    }
    link->sent += (size_t)written;
    rate_spend(&link->rate, (size_t)written, now);
    if (written > 0 || !is_blocked(link))
        link->blocked_since = (size_t)written < piece ? now : NEVER;
    if (unsent(link) == 0)
        empty_outbox(link, now);
}

void link_end_frame(Link *link, Micros now) {
    if (!flow_trusts(&link->flow, link->outbox.count, now))
        link_ask(link);
    link_pump(link, now);
}

Micros link_deadline(const Link *link, Micros now) {
    if (unsent(link) == 0 || link_awaits_room(link, now))
        return link->flow.give_up_at;
    return micros_min(link->flow.give_up_at, rate_ready_at(&link->rate, unsent(link)));
}

bool link_flush(Link *link, Micros deadline) {
    if (unsent(link) == 0)
        return true;
    const bool whole = tty_write_all(link->outbox.items + link->sent, unsent(link), deadline);
    empty_outbox(link, clock_now());
    return whole;
}

bool link_awaits_room(const Link *link, Micros now) {
    return is_blocked(link) && now >= rate_ready_at(&link->rate, unsent(link));
}

bool link_has_delivered(const Link *link, Micros time) {
    const Flow *flow = &link->flow;
    return flow->answers && flow->open_count > 0 ? flow->open[0].sent > time : unsent(link) == 0;
}

bool link_is_stalled(const Link *link, Micros now) {
    return flow_is_stalled(&link->flow, now) ||
           (is_blocked(link) && now - link->blocked_since > SECOND / 2);
}

bool link_is_short_of_bytes(const Link *link, Micros now) {
    return unsent(link) > 0 || rate_ready_at(&link->rate, link->last_size) > now ||
           (!flow_has_room(&link->flow) && flow_is_slowed_by_bytes(&link->flow, now));
}
