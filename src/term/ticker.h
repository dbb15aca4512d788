// When the next tick is due. A machine that falls behind slows the game; it never races.
#ifndef KIRIMAI_TERM_TICKER_H
#define KIRIMAI_TERM_TICKER_H

#include <stdbool.h>

#include "term/clock.h"

typedef struct {
    Micros due, period;
} Ticker;

// `speed` is in percent.
Ticker ticker_start(Micros now, int speed);
// Call it for each tick that runs.
void ticker_advance(Ticker *ticker, Micros now);
void ticker_delay(Ticker *ticker, int ticks);
// The process stood still for so long that the player has lost track of the fight.
bool ticker_has_gap(const Ticker *ticker, Micros now);

#endif
