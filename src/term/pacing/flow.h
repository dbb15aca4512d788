// Flow control: how many frames may be in flight. A frame ends in a Device Status Report query
// (`CSI 5 n`), and the terminal's reply acknowledges it. As in TCP, the window of unacknowledged
// frames grows while replies are prompt, and shrinks when they come late, which means that frames
// are queuing somewhere. It makes no system call.
#ifndef KIRIMAI_TERM_PACING_FLOW_H
#define KIRIMAI_TERM_PACING_FLOW_H

#include <stdbool.h>
#include <stddef.h>

#include "timing/clock.h"

enum { FLOW_WIDEST = 30, FLOW_CAPACITY = FLOW_WIDEST + 2 };

// A Device Status Report query that has been sent and not yet answered.
typedef struct {
    Micros sent;
    uint64_t bytes; // sent since the query before
    bool alone;     // nothing was ahead of it
} StatusQuery;

// The frames in flight, the window that limits them, and the measured round trip.
typedef struct {
    StatusQuery open[FLOW_CAPACITY]; // the oldest first
    int open_count;
    uint64_t unasked_bytes, answered_bytes;
    bool answers;    // until the first answer, nothing is held back
    int half_frames; // the window
    int late_in_a_row;
    Micros round_trip, idle_round_trip, smoothed_round_trip, least_round_trip;
    Micros answered_at, give_up_at;
    Micros stalled_at; // when the last stall ended
} Flow;

Flow flow_start(void);
bool flow_has_room(const Flow *flow);
// A terminal that has never answered is asked only once.
bool flow_wants_query(const Flow *flow);
// Whether a frame may go without a query, and count as delivered. Each answer wakes the process,
// so a link that has just proved fast and empty is asked only about ten times a second.
bool flow_trusts(const Flow *flow, size_t bytes, Micros now);
void flow_sent(Flow *flow, size_t bytes, bool asked, Micros now);
void flow_answered(Flow *flow, Micros now);
// Frames take much longer than the link's bare round trip, in a queue or by their own size.
bool flow_is_slowed_by_bytes(const Flow *flow, Micros now);
bool flow_is_stalled(const Flow *flow, Micros now);
// A key during a stall shows that the link is up. If no answer follows soon, they were lost.
void flow_heard_key(Flow *flow, Micros now);
// Starts over once give_up_at has passed.
void flow_expire(Flow *flow, Micros now);

#endif
