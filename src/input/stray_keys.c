#include "input/stray_keys.h"

// Nobody answers a screen sooner than this.
static const Micros reaction = 150 * MILLISECOND;

void stray_keys_note(StrayKeys *stray, const Bindings *bindings, Key key, Micros now) {
    if (!key_is_down(key)) {
        spent_key_catch(&stray->down, key, now); // which takes note of a release
        return;
    }
    stray->down = key.is_tap ? (SpentKey){0} : spent_key(key, now);
    stray->down_at = now;
    if (!bindings_is_fight_key(bindings, key))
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
    // A press is a fresh one, such as the Esc that closes the pause that Esc opened. Once the
    // terminal has stopped reporting releases, it sends a held key's repeats as taps.
    if (key.motion == MOTION_PRESS && !key.is_tap)
        stray->down = (SpentKey){0};
    const bool is_held = spent_key_catch(&stray->down, key, now);
    if (!key_is_down(key))
        return false;
    if (!bindings_is_fight_key(bindings, key))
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
