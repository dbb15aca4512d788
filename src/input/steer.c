#include "input/steer.h"

#include <stdbool.h>

// Two keys count as pressed together within 50 ms. A held key first repeats after up to 660 ms and
// then at least every 100 ms; both get some slack for the link.
enum { PAIR_TICKS = 4, FIRST_REPEAT_TICKS = 45, NEXT_REPEAT_TICKS = 12 };
// Nobody taps one key this fast. One that is still held a second after a halt is meant.
enum { DOWN_TICKS = 7, DEAF_TICKS = 60 };

static bool is_diagonal(Buttons walk) {
    return (walk & (BUTTON_LEFT | BUTTON_RIGHT)) && (walk & (BUTTON_UP | BUTTON_DOWN));
}

static void head(Steer *steer, Buttons heading) {
    *steer = (Steer){.heading = heading, .taps = steer->taps};
}

static void press_straight(Steer *steer, Buttons direction) {
    if (steer->repeat_ticks > 0 && (steer->heading & direction)) {
        steer->repeat_ticks = NEXT_REPEAT_TICKS;
    } else if (steer->pair_ticks > 0 && is_diagonal(steer->last | direction)) {
        head(steer, steer->last | direction);
        steer->repeat_ticks = FIRST_REPEAT_TICKS;
    } else {
        head(steer, direction);
    }
    steer->last = direction;
    steer->pair_ticks = PAIR_TICKS;
}

void steer_press(Steer *steer, Buttons key) {
    const Buttons walk = key & BUTTONS_WALK;
    const bool is_repeat = steer->down_ticks > 0 && key == steer->down;
    steer->taps |= key ^ walk;
    if (is_repeat && steer->deaf_ticks > 0) {
        steer->down_ticks = DOWN_TICKS;
        return;
    }
    if (is_diagonal(walk))
        head(steer, walk);
    else if (walk)
        press_straight(steer, walk);
    else // Only the last key repeats, so the next direction is a fresh press.
        steer->repeat_ticks = 0;
    steer->down = key;
    steer->down_ticks = walk ? DOWN_TICKS : 0;
}

void steer_stop(Steer *steer) {
    head(steer, 0);
}

void steer_halt(Steer *steer) {
    *steer = (Steer){.taps = steer->taps,
                     .down_ticks = steer->down_ticks,
                     .down = steer->down,
                     .deaf_ticks = DEAF_TICKS};
}

Buttons steer_take(Steer *steer) {
    const Buttons buttons = steer->heading | steer->taps;
    steer->taps = 0;
    steer->pair_ticks -= steer->pair_ticks > 0;
    steer->repeat_ticks -= steer->repeat_ticks > 0;
    steer->down_ticks -= steer->down_ticks > 0;
    steer->deaf_ticks -= steer->deaf_ticks > 0;
    return buttons;
}
