#include "term/pacing/rate.h"

// A tenth of the cap may go at once and the rest goes steadily, so the two never add up to more.
static int64_t burst(const Rate *rate) {
    return (rate->cap + 9) / 10;
}

static Micros time_to_send(const Rate *rate, int64_t bytes) {
    const int64_t steady = rate->cap > 1 ? rate->cap - burst(rate) : 1;
    return (bytes * SECOND + steady - 1) / steady;
}

size_t rate_piece(const Rate *rate, size_t wanted) {
    return rate->cap > 0 && wanted > (size_t)burst(rate) ? (size_t)burst(rate) : wanted;
}

Micros rate_ready_at(const Rate *rate, size_t wanted) {
    if (rate->cap == 0)
        return 0;
    return rate->paid_until - time_to_send(rate, burst(rate) - (int64_t)rate_piece(rate, wanted));
}

void rate_spend(Rate *rate, size_t bytes, Micros now) {
    if (rate->cap > 0)
        rate->paid_until = micros_max(rate->paid_until, now) + time_to_send(rate, (int64_t)bytes);
}
