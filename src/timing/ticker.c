#include "timing/ticker.h"

#include "base/tick_rate.h"

// Making up for a late wake-up keeps the rate true; making up for more would be seen.
enum { MOST_TICKS_BEHIND = 2 };
enum { TICKS_TO_SAVE_ONE = 20, MOST_TICKS_SAVED = 8 };

Ticker ticker_start(Micros now, int speed) {
    const Micros period = SECOND * 100 / TICKS_PER_SECOND / speed;
    return (Ticker){.due = now + period, .period = period, .spare = MOST_TICKS_SAVED * period};
}

void ticker_advance(Ticker *ticker, Micros now) {
    if (now - ticker->due > MOST_TICKS_BEHIND * ticker->period)
        ticker->due = now;
    ticker->due += ticker->period;
    ticker->spare = micros_min(ticker->spare + ticker->period / TICKS_TO_SAVE_ONE,
                               MOST_TICKS_SAVED * ticker->period);
}

void ticker_delay(Ticker *ticker, int ticks) {
    if (ticks >= MOST_TICKS_SAVED) {
        ticker->due += ticks * ticker->period;
        return;
    }
    const Micros delay = micros_min(ticks * ticker->period, ticker->spare);
    ticker->due += delay;
    ticker->spare -= delay;
}

bool ticker_has_gap(const Ticker *ticker, Micros now) {
    return now - ticker->due > SECOND / 2;
}
