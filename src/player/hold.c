#include "player/hold.h"

static int find(const Hold *hold, KeyCode place) {
    int i = 0;
    while (i < hold->count && hold->down[i].place != place)
        i++;
    return i;
}

void hold_press(Hold *hold, KeyCode place, Buttons buttons) {
    if (find(hold, place) < hold->count || hold->count == HOLD_MAX_KEYS)
        return;
    hold->down[hold->count].place = place;
    hold->down[hold->count++].buttons = buttons;
    hold->taps |= buttons;
}

void hold_release(Hold *hold, KeyCode place) {
    const int i = find(hold, place);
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
