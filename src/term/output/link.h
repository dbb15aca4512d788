// The way out to the terminal. It holds one frame at most, never blocks, and keeps to the flow
// window and the rate cap, so a slow link gets fewer frames and not older ones.
#ifndef KIRIMAI_TERM_OUTPUT_LINK_H
#define KIRIMAI_TERM_OUTPUT_LINK_H

#include "base/bytes.h"
#include "term/pacing/flow.h"
#include "term/pacing/rate.h"

// The output buffer, with the flow control and the rate cap that let it drain.
typedef struct {
    bool may_ask;
    Flow flow;
    Rate rate;

    Bytes outbox;
    size_t sent;
    bool asks; // the outbox holds a Device Status Report query
    size_t last_size;
    Micros blocked_since; // NEVER while the device takes what it is given
    bool broken;
} Link;

Link link_start(bool may_ask);
// The earliest time for the next frame, or NEVER until an answer comes or the outbox empties.
Micros link_ready_at(const Link *link);
// Appends a Device Status Report query (`CSI 5 n`), if flow control wants one.
void link_ask(Link *link);
// Writes as much of the outbox as may go now.
void link_pump(Link *link, Micros now);
// Starts to send the frame in the outbox, with a query unless flow control trusts the link.
void link_end_frame(Link *link, Micros now);
// When link_pump next has something to do by the clock.
Micros link_deadline(const Link *link, Micros now);
// Writes the whole outbox whatever the cap, or drops it at the deadline. Safe in a signal handler.
bool link_flush(Link *link, Micros deadline);
// It has bytes that may go, but the device would not take them.
bool link_awaits_room(const Link *link, Micros now);
// Whether all that was in the outbox at that time has arrived, as far as can be known.
bool link_has_delivered(const Link *link, Micros time);
bool link_is_stalled(const Link *link, Micros now);
// Frames wait for want of bytes, and not merely for a window that is still growing.
bool link_is_short_of_bytes(const Link *link, Micros now);

#endif
