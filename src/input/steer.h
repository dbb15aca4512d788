// The controls for a terminal that reports no key release: a direction goes on until another
// direction or a stop. Its only clock is steer_take, once a tick.
#ifndef KIRIMAI_INPUT_STEER_H
#define KIRIMAI_INPUT_STEER_H

#include "input/buttons.h"

// All zeros is standing still.
typedef struct {
    Buttons heading;
    Buttons taps;     // a swing, dash or guard that no tick has taken yet
    Buttons last;     // the latest straight direction
    int pair_ticks;   // for so long, a direction across `last` makes a diagonal with it
    int repeat_ticks; // for so long, either half of that diagonal is a held key repeating
    int down_ticks;   // for so long, the key that was pressed last may still be held
    Buttons down;     // that key
    int deaf_ticks;   // for so long at most, its repeats are passed over
} Steer;

// One key: a straight direction, a diagonal, or one of the other buttons.
void steer_press(Steer *steer, Buttons key);
void steer_stop(Steer *steer);
// A stop that the player did not ask for, which a key that is held does not undo at once.
void steer_halt(Steer *steer);
// The buttons of the next tick.
Buttons steer_take(Steer *steer);

#endif
