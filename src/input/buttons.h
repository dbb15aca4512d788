// What a player holds down during one tick: all that ever goes into a game.
#ifndef KIRIMAI_INPUT_BUTTONS_H
#define KIRIMAI_INPUT_BUTTONS_H

#include <stdint.h>

#include "base/tick_rate.h"

enum { MAX_SEATS = 4 };

// A bit for each button that is down.
typedef uint16_t Buttons;

enum {
    BUTTON_LEFT = 1 << 0,
    BUTTON_RIGHT = 1 << 1,
    BUTTON_UP = 1 << 2,
    BUTTON_DOWN = 1 << 3,
    BUTTON_ATTACK = 1 << 4,
    BUTTON_DASH = 1 << 5,
    BUTTON_GUARD = 1 << 6,
    BUTTON_FORFEIT = 1 << 7, // no key: a shared game holds it for a seat that has left a duel
    BUTTONS_WALK = BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN,
};

// The Buttons of every seat for one tick. A seat is one player's place in a game.
typedef struct {
    Buttons seats[MAX_SEATS];
} TickInput;

#endif
