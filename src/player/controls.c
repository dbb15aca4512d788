#include "player/controls.h"

void controls_choose(Controls *controls, bool steering) {
    if (controls->steering != steering)
        *controls = (Controls){.steering = steering};
}

void controls_let_go(Controls *controls) {
    *controls = (Controls){.steering = controls->steering};
}

void controls_key(Controls *controls, const Bindings *bindings, Key key) {
    const Action action = bindings_action(bindings, key);
    if (key.motion == MOTION_RELEASE)
        hold_release(&controls->hold, key.place);
    else if (!controls->steering && action_buttons(action))
        hold_press(&controls->hold, key.place, action_buttons(action));
    else if (action == ACTION_STOP)
        steer_stop(&controls->steer);
    else if (action != ACTION_NONE)
        steer_press(&controls->steer, action_buttons(action));
}

bool controls_held(const Controls *controls) {
    return controls->hold.count > 0;
}

Buttons controls_take(Controls *controls) {
    return controls->steering ? steer_take(&controls->steer) : hold_take(&controls->hold);
}
