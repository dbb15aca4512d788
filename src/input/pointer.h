// The mouse controls' walk: towards the pointer, until the hero is under it.
#ifndef KIRIMAI_INPUT_POINTER_H
#define KIRIMAI_INPUT_POINTER_H

#include <stdbool.h>

#include "base/vec.h"
#include "input/buttons.h"

// Places are in cells of the screen, so that (0.5, 0.5) is the middle of the first cell. All zeros
// is a pointer that leads nowhere.
typedef struct {
    bool leads; // it has moved since the last direction key or halt
    Vec target, hero;
    Buttons heading;
} Pointer;

// The direction of the next tick.
Buttons pointer_take(Pointer *pointer);

#endif
