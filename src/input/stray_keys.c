#include "input/stray_keys.h"

// Nobody answers a screen sooner than this.
static const Micros reaction = 150 * MILLISECOND;

static bool is_press(Key key) {
    return key.motion != MOTION_RELEASE && key.code != CODE_POINTER && !key_is_wheel(key.code);
}

static bool is_action(const Bindings *bindings, Key key) {
    return key_is_mouse(key.code) || bindings_action(bindings, key) != ACTION_NONE;
}

static bool is_down(const StrayKeys *stray, Key key, Micros now) {
    return now < stray->down_until && key_identity(key) == key_identity(stray->down);
}

void stray_keys_note(StrayKeys *stray, const Bindings *bindings, Key key, Micros now) {
    if (!is_press(key)) {
        stray->down_until = is_down(stray, key, now) ? 0 : stray->down_until;
        return;
    }
    stray->down = key;
    stray->down_at = now;
    stray->down_until = key.is_tap ? 0 : now + KEY_FIRST_REPEAT;
    if (!is_action(bindings, key))
        return;
    stray->repeats = key.code == stray->action.code && now < stray->action_at + KEY_MASH_GAP;
    stray->action = key;
    stray->action_at = now;
    stray->quiet_at = now + KEY_FIRST_REPEAT;
}

void stray_keys_begin(StrayKeys *stray, FightStop stop) {
    stray->stop = stop;
    stray->is_unseen = stop != STOPPED_BY_KEY;
    stray->reacts_at = 0;
    // A click lands on whichever row comes up under the pointer, so even a single one is awaited.
    if (stop == STOPPED_BY_KEY && !key_is_mouse(stray->action.code))
        stray->quiet_at = stray->repeats ? stray->action_at + KEY_MASH_GAP : 0;
}

void stray_keys_seen(StrayKeys *stray, Micros now) {
    stray->is_unseen = false;
    stray->reacts_at = stray->stop == STOPPED_BY_SURPRISE ? now + reaction : 0;
}

bool stray_keys_catch(StrayKeys *stray, const Bindings *bindings, Key key, Micros now) {
    // Only the latest key repeats, so a press of another ends it as its release does.
    const bool was_down = is_down(stray, key, now);
    const bool is_held = was_down && (key.motion == MOTION_REPEAT || key.is_tap);
    if (was_down || key.motion == MOTION_PRESS)
        stray->down_until = is_held ? now + KEY_MASH_GAP : 0;
    if (!is_press(key))
        return false;
    if (!is_action(bindings, key))
        return is_held || stray->is_unseen;
    const bool is_early = stray->is_unseen || now < stray->reacts_at;
    const bool is_alike =
        key_is_mouse(key.code) ? key_is_mouse(stray->action.code) : key.code == stray->action.code;
    const bool goes_on = now < stray->quiet_at && (stray->stop != STOPPED_BY_KEY || is_alike);
    if (!is_held && !is_early && !goes_on)
        return false;
    stray->action_at = now;
    stray->quiet_at =
        micros_max(stray->quiet_at, now + (is_early ? KEY_FIRST_REPEAT : KEY_MASH_GAP));
    return true;
}
