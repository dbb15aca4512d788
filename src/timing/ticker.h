// When the next tick is due. A machine that falls behind slows the game; it never races.
#ifndef KIRIMAI_TIMING_TICKER_H
#define KIRIMAI_TIMING_TICKER_H

#include <stdbool.h>

#include "timing/clock.h"

// A fixed time step, which can be delayed a little for the pause on a hit.
typedef struct {
    Micros due, period;
    Micros spare; // time saved up for ticker_delay
} Ticker;

// `speed` is in percent.
Ticker ticker_start(Micros now, int speed);
// Call it for each tick that runs.
void ticker_advance(Ticker *ticker, Micros now);
// Delays take at most a twentieth of the time, so that the hits in a crowd make no stutter. One
// of eight ticks or more is for something rare, and is waited in full.
void ticker_delay(Ticker *ticker, int ticks);
// The process stood still for so long that the player has lost track of the fight.
bool ticker_has_gap(const Ticker *ticker, Micros now);

#endif
