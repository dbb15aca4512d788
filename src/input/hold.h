// The controls for a terminal that reports key releases: a button is down while any of its keys is.
#ifndef KIRIMAI_INPUT_HOLD_H
#define KIRIMAI_INPUT_HOLD_H

#include "input/buttons.h"
#include "input/key.h"

enum { HOLD_MAX_KEYS = 16 };

// All zeros is no key down.
typedef struct {
    struct {
        KeyCode identity;
        Buttons buttons;
    } down[HOLD_MAX_KEYS];
    int count;
    Buttons taps; // pressed since the last tick, which counts even if released again
} Hold;

void hold_press(Hold *hold, KeyCode identity, Buttons buttons);
void hold_release(Hold *hold, KeyCode identity);
// The buttons of the next tick.
Buttons hold_take(Hold *hold);

#endif
