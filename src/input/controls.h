// From keys to Buttons, through hold or steer, whichever is on. The mouse works beside either.
#ifndef KIRIMAI_INPUT_CONTROLS_H
#define KIRIMAI_INPUT_CONTROLS_H

#include "input/bindings.h"
#include "input/hold.h"
#include "input/pointer.h"
#include "input/steer.h"

// All zeros is the hold scheme with no key down.
typedef struct {
    bool steering;
    Steer steer;
    Hold hold;
    Pointer pointer;
} Controls;

// A change of scheme lets go of everything.
void controls_choose(Controls *controls, bool steering);
void controls_let_go(Controls *controls);
// Ends a walk that goes on by itself: a steered one, or one towards a pointer that is at rest.
void controls_halt(Controls *controls);
void controls_key(Controls *controls, const Bindings *bindings, Key key);
// Where the hero is drawn, in cells with their fractions. The mouse needs it before each tick.
void controls_place_hero(Controls *controls, float column, float row);
// A key is known to be down, which shows that someone is at the keyboard.
bool controls_held(const Controls *controls);
// The buttons of the next tick.
Buttons controls_take(Controls *controls);

#endif
