#include "input/hold.h"

static int find(const Hold *hold, KeyCode identity) {
    int i = 0;
    while (i < hold->count && hold->down[i].identity != identity)
        i++;
    return i;
}

void hold_press(Hold *hold, KeyCode identity, Buttons buttons) {
    if (find(hold, identity) < hold->count || hold->count == HOLD_MAX_KEYS)
        return;
    hold->down[hold->count].identity = identity;
    hold->down[hold->count++].buttons = buttons;
    hold->taps |= buttons;
}

void hold_release(Hold *hold, KeyCode identity) {
    const int i = find(hold, identity);
    if (i < hold->count)
        hold->down[i] = hold->down[--hold->count];
}

Buttons hold_take(Hold *hold) {
    Buttons buttons = hold->taps;
    hold->taps = 0;
    for (int i = 0; i < hold->count; i++)
        buttons |= hold->down[i].buttons;
    return buttons;
}
