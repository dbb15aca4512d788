#include "input/controls.h"

void controls_choose(Controls *controls, bool steering) {
    if (controls->steering != steering)
        *controls = (Controls){.steering = steering};
}

void controls_let_go(Controls *controls) {
    *controls = (Controls){.steering = controls->steering};
}

void controls_halt(Controls *controls) {
    steer_halt(&controls->steer);
    controls->pointer.leads = false;
}

static void take_mouse(Controls *controls, Key key) {
    static const Buttons buttons[] = {BUTTON_ATTACK, BUTTON_GUARD, BUTTON_DASH};
    controls->pointer.target = (Vec){(float)key.column + 0.5F, (float)key.row + 0.5F};
    if (key.code == CODE_POINTER) {
        controls->pointer.leads = true;
        steer_stop(&controls->steer);
    } else if (key.motion == MOTION_PRESS) {
        hold_press(&controls->hold, key.code, buttons[key.code - CODE_MOUSE_LEFT]);
    }
    // Motion with no button down also makes up for a release that was lost, as tmux can lose one.
    for (KeyCode code = CODE_MOUSE_LEFT; code <= CODE_MOUSE_RIGHT; code++)
        if (key.motion == MOTION_RELEASE && (key.code == code || key.code == CODE_POINTER))
            hold_release(&controls->hold, code);
}

static void take_press(Controls *controls, Action action, Key key) {
    const Buttons buttons = action_buttons(action);
    if (action == ACTION_STOP || (buttons & BUTTONS_WALK))
        controls->pointer.leads = false;
    if (action == ACTION_STOP)
        steer_stop(&controls->steer);
    else if (controls->steering && buttons)
        steer_press(&controls->steer, buttons);
    else if (buttons)
        hold_press(&controls->hold, key_identity(key), buttons);
    if (key.is_tap)
        hold_release(&controls->hold, key_identity(key));
}

void controls_key(Controls *controls, const Bindings *bindings, Key key) {
    if (key_is_wheel(key.code))
        return;
    if (key_is_mouse(key.code))
        take_mouse(controls, key);
    else if (key.motion == MOTION_RELEASE)
        hold_release(&controls->hold, key_identity(key));
    else
        take_press(controls, bindings_action(bindings, key), key);
}

void controls_place_hero(Controls *controls, float column, float row) {
    controls->pointer.hero = (Vec){column, row};
}

bool controls_held(const Controls *controls) {
    return controls->hold.count > 0;
}

Buttons controls_take(Controls *controls) {
    const Buttons keys = steer_take(&controls->steer) | hold_take(&controls->hold);
    const Buttons towards_pointer = pointer_take(&controls->pointer);
    return keys & BUTTONS_WALK ? keys : keys | towards_pointer;
}
