// A cap on the bytes sent in any one second. It makes no system call.
#ifndef KIRIMAI_TERM_PACING_RATE_H
#define KIRIMAI_TERM_PACING_RATE_H

#include <stddef.h>

#include "timing/clock.h"

// A token bucket, kept as the time at which it is full again. All zeros is no cap.
typedef struct {
    int64_t cap;
    Micros paid_until; // when all that was sent would have left at the steady rate
} Rate;

// How many of `wanted` bytes may go in one piece.
size_t rate_piece(const Rate *rate, size_t wanted);
// The earliest time for the next piece of `wanted` bytes.
Micros rate_ready_at(const Rate *rate, size_t wanted);
void rate_spend(Rate *rate, size_t bytes, Micros now);

#endif
