#include "term/pacing/flow.h"

#include <string.h>

#include "base/scalar.h"

enum { FIRST_WINDOW = 4, LATE_ANSWERS_TO_PROBE = 30, SLOWEST_BYTES_A_SECOND = 4000 };

static const Micros tolerated_queue = 50 * MILLISECOND;
static const Micros tolerated_silence = 500 * MILLISECOND;
static const Micros prompt_round_trip = 15 * MILLISECOND, trusted_for = 90 * MILLISECOND;

Flow flow_start(void) {
    return (Flow){.half_frames = 2 * FIRST_WINDOW, .give_up_at = NEVER};
}

bool flow_has_room(const Flow *flow) {
    return !flow->answers || flow->open_count < flow->half_frames / 2;
}

bool flow_wants_query(const Flow *flow) {
    return flow->open_count < (flow->answers ? FLOW_CAPACITY : 1);
}

// At the pace of the last answer, the frame will have arrived before there is another.
bool flow_trusts(const Flow *flow, size_t bytes, Micros now) {
    return flow->answers && flow->open_count == 0 && now < flow->answered_at + trusted_for &&
           flow->round_trip < prompt_round_trip &&
           (uint64_t)flow->round_trip * bytes < (uint64_t)prompt_round_trip * flow->answered_bytes;
}

void flow_sent(Flow *flow, size_t bytes, bool asked, Micros now) {
    if (!asked && flow_trusts(flow, bytes, now))
        return;
    const bool alone = flow->open_count == 0 && flow->unasked_bytes == 0;
    flow->unasked_bytes += bytes;
    if (!asked || flow->open_count == FLOW_CAPACITY)
        return;
    flow->open[flow->open_count++] = (StatusQuery){now, flow->unasked_bytes, alone};
    flow->unasked_bytes = 0;
}

// It stays near what is in use, or a quiet screen would open it wide for the next busy one to
// flood.
static int next_half_frames(const Flow *flow) {
    const int in_use = 2 * (flow->open_count + 1);
    const Micros queued = flow->round_trip - flow->idle_round_trip;
    const int trimmed = int_min(flow->half_frames, in_use + 1);
    if (queued > 3 * tolerated_queue)
        return trimmed - 2;
    // With one frame the link idles while it is answered, so that is only for lasting lateness.
    if (queued > tolerated_queue)
        return int_max(trimmed - 1, flow->late_in_a_row < LATE_ANSWERS_TO_PROBE ? 2 * 2 : 2);
    return flow->half_frames + (queued < tolerated_queue / 2 && flow->half_frames < in_use + 4);
}

static bool is_congested(const Flow *flow) {
    return flow->round_trip > flow->idle_round_trip + tolerated_queue;
}

void flow_answered(Flow *flow, Micros now) {
    if (flow->open_count == 0)
        return;
    if (flow_is_stalled(flow, now))
        flow->stalled_at = now;
    const StatusQuery query = flow->open[0];
    memmove(flow->open, flow->open + 1, (size_t)--flow->open_count * sizeof *flow->open);
    flow->round_trip = now - query.sent;
    // No queue of ours can have delayed a frame that went alone, so it shows what the link is now.
    if (!flow->answers || query.alone || flow->round_trip < flow->idle_round_trip)
        flow->idle_round_trip = flow->round_trip;
    // An answer that has waited out a stall, such as a laptop's sleep, says nothing of the link.
    if (query.sent >= flow->stalled_at)
        flow->smoothed_round_trip +=
            (flow->round_trip - flow->smoothed_round_trip) / (flow->answers ? 8 : 1);
    if (!flow->answers || flow->round_trip < flow->least_round_trip)
        flow->least_round_trip = flow->round_trip;
    flow->answers = true;
    flow->answered_at = now;
    flow->answered_bytes = query.bytes;
    flow->late_in_a_row = is_congested(flow) ? flow->late_in_a_row + 1 : 0;
    flow->give_up_at = NEVER;
    flow->half_frames = int_clamp(next_half_frames(flow), 2, 2 * FLOW_WIDEST);
}

bool flow_is_slowed_by_bytes(const Flow *flow, Micros now) {
    const Micros waited = flow->open_count > 0 ? now - flow->open[0].sent : 0;
    return flow->answers &&
           micros_max(flow->round_trip, waited) > flow->least_round_trip + tolerated_queue;
}

bool flow_is_stalled(const Flow *flow, Micros now) {
    if (!flow->answers || flow->open_count == 0)
        return false;
    const StatusQuery *oldest = &flow->open[0];
    const Micros to_send = (Micros)oldest->bytes * SECOND / SLOWEST_BYTES_A_SECOND;
    // It could not leave before the frames ahead of it, however large they were.
    const Micros due =
        micros_max(oldest->sent + flow->idle_round_trip, flow->answered_at) + to_send;
    return now > due + tolerated_silence;
}

void flow_heard_key(Flow *flow, Micros now) {
    if (flow_is_stalled(flow, now))
        flow->give_up_at = micros_min(flow->give_up_at, now + flow->idle_round_trip + SECOND);
}

void flow_expire(Flow *flow, Micros now) {
    if (now >= flow->give_up_at)
        *flow = flow_start();
}
