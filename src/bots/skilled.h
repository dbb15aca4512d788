// How the skilled bot decides. It sees the world late, so it guesses where everything is by now,
// tries each way of walking in its head, and takes the one with the least danger.
#ifndef KIRIMAI_BOTS_SKILLED_H
#define KIRIMAI_BOTS_SKILLED_H

#include "bots/observation.h"

enum { MOTION_TICKS = 3, LONGEST_DELAY = 28 };

// All that the bot has to go on for one decision.
typedef struct {
    const Observation *seen;   // `delay` ticks ago
    const Observation *before; // MOTION_TICKS before that, to tell how things move
    int delay;
    Buttons pressed[LONGEST_DELAY]; // since then, oldest first
} Recollection;

Buttons skilled_decide(const Recollection *recollection);

// The nearest of the eight ways to walk.
Buttons walk_towards(Vec direction);

#endif
