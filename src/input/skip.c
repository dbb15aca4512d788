#include "input/skip.h"

// Nobody decides against a text sooner than this.
static const Micros glance = 200 * MILLISECOND;

static bool is_down(Key key) {
    return key.motion != MOTION_RELEASE && key.code != CODE_POINTER && !key_is_wheel(key.code);
}

SkipGate skip_gate(Micros now) {
    return (SkipGate){now, now + KEY_FIRST_REPEAT, KEY_MASH_GAP};
}

SkipGate skip_gate_wary(Micros now) {
    return (SkipGate){now + glance, now + KEY_FIRST_REPEAT, KEY_FIRST_REPEAT};
}

bool skip_gate_passes(SkipGate *gate, Key key, bool is_busy, Micros now) {
    if (!is_down(key))
        return false;
    if (is_busy && now < gate->quiet_at) {
        gate->quiet_at = micros_max(gate->quiet_at, now + gate->gap);
        return false;
    }
    return key.motion == MOTION_PRESS && now >= gate->seen_at;
}

SpentKey spent_key(Key key, Micros now) {
    return (SpentKey){key, now + KEY_FIRST_REPEAT};
}

// Only the latest key repeats, so a press of another ends it as its release does.
bool spent_key_catch(SpentKey *spent, Key key, Micros now) {
    const bool is_same = now < spent->until && key_identity(key) == key_identity(spent->key);
    if (is_same && is_down(key)) {
        spent->until = micros_max(spent->until, now + KEY_MASH_GAP);
        return true;
    }
    if (is_same || is_down(key))
        spent->until = 0;
    return false;
}
