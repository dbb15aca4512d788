#include "term/ticker.h"

#include "io/buttons.h"

// Making up for a late wake-up keeps the rate true; making up for more would be seen.
enum { MOST_TICKS_BEHIND = 2 };

Ticker ticker_start(Micros now, int speed) {
    const Micros period = SECOND * 100 / TICKS_PER_SECOND / speed;
    return (Ticker){.due = now + period, .period = period};
}

void ticker_advance(Ticker *ticker, Micros now) {
    if (now - ticker->due > MOST_TICKS_BEHIND * ticker->period)
        ticker->due = now;
    ticker->due += ticker->period;
}

void ticker_delay(Ticker *ticker, int ticks) {
    ticker->due += ticks * ticker->period;
}

bool ticker_has_gap(const Ticker *ticker, Micros now) {
    return now - ticker->due > SECOND / 2;
}
