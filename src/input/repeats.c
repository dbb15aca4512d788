#include "input/repeats.h"

// Nobody decides against a text sooner than this.
static const Micros glance = 200 * MILLISECOND;

KeyGate key_gate(Micros now) {
    return (KeyGate){now, now + KEY_FIRST_REPEAT, KEY_MASH_GAP};
}

KeyGate key_gate_wary(Micros now) {
    return (KeyGate){now + glance, now + KEY_FIRST_REPEAT, KEY_FIRST_REPEAT};
}

bool key_gate_catch(KeyGate *gate, Key key, Micros now) {
    if (now >= gate->quiet_at)
        return false;
    if (key_is_down(key))
        gate->quiet_at = micros_max(gate->quiet_at, now + gate->gap);
    return true;
}

bool key_gate_passes(KeyGate *gate, Key key, bool is_busy, Micros now) {
    if (!key_is_down(key) || (is_busy && key_gate_catch(gate, key, now)))
        return false;
    return key.motion == MOTION_PRESS && now >= gate->seen_at;
}

SpentKey spent_key(Key key, Micros now) {
    return (SpentKey){key, now + KEY_FIRST_REPEAT};
}

// Only the latest key repeats, so a press of another ends it as its release does.
bool spent_key_catch(SpentKey *spent, Key key, Micros now) {
    const bool is_same = now < spent->until && key_identity(key) == key_identity(spent->key);
    if (is_same && key_is_down(key)) {
        spent->until = micros_max(spent->until, now + KEY_MASH_GAP);
        return true;
    }
    if (is_same || key_is_down(key))
        spent->until = 0;
    return false;
}
