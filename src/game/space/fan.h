// How several things that are shot at once spread out. Shots and their warnings both ask here, so
// a warning cannot point anywhere else.
#ifndef KIRIMAI_GAME_SPACE_FAN_H
#define KIRIMAI_GAME_SPACE_FAN_H

#include "base/trig.h"

// The spread, in degrees, at which they make an even ring.
#define FAN_RING 360.0F

// The turn from straight ahead of the nth of `count`.
static inline float fan_turn(int nth, int count, float spread_degrees) {
    if (spread_degrees >= FAN_RING)
        return TURN * (float)nth / (float)count;
    return count == 1 ? 0 : radians(spread_degrees) * ((float)nth / (float)(count - 1) - 0.5F);
}

#endif
