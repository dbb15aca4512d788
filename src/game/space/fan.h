// How several things that are shot at once spread out. Shots and their warnings both ask here, so
// a warning cannot point anywhere else.
#ifndef KIRIMAI_GAME_SPACE_FAN_H
#define KIRIMAI_GAME_SPACE_FAN_H

#include "base/trig.h"

// The turn from straight ahead of the nth of `count`. At 360 degrees they make an even ring.
static inline float fan_turn(int nth, int count, float spread_degrees) {
    if (spread_degrees >= 360)
        return TURN * (float)nth / (float)count;
    return count == 1 ? 0 : radians(spread_degrees) * ((float)nth / (float)(count - 1) - 0.5F);
}

#endif
