// Tells a fresh press from a key that is held or mashed. Most terminals report a held key as one
// press after another, so this goes by timing.
#ifndef KIRIMAI_INPUT_REPEATS_H
#define KIRIMAI_INPUT_REPEATS_H

#include "input/key.h"
#include "timing/clock.h"

// X11 waits longest before it first repeats a key, for 660 ms.
#define KEY_FIRST_REPEAT (700 * MILLISECOND)
// A key that is held or mashed comes again within this time.
#define KEY_MASH_GAP (250 * MILLISECOND)

// A press or a repeat, of a key or a button.
static inline bool key_is_down(Key key) {
    return key.motion != MOTION_RELEASE && key.code != CODE_POINTER && !key_is_wheel(key.code);
}

// Tells the keys that are for a screen from those that were on their way before it came. All zeros
// is open.
typedef struct {
    Micros seen_at;  // no key counts before this
    Micros quiet_at; // nor does one of those that the player was busy with...
    Micros gap;      // ...each of which puts that off by so long
} KeyGate;

// For a screen that comes up now.
KeyGate key_gate(Micros now);
// For one that the player would be sorry to lose. No key counts until they can have seen it, and
// even slow mashing is waited out.
KeyGate key_gate_wary(Micros now);
// For a key that the player may still be holding or mashing. Returns whether to drop it.
bool key_gate_catch(KeyGate *gate, Key key, Micros now);
// Whether it is a fresh press. `is_busy` says whether the key is one for key_gate_catch.
bool key_gate_passes(KeyGate *gate, Key key, bool is_busy, Micros now);

// A key that has done its job, for as long as it may be held. All zeros is none.
typedef struct {
    Key key;
    Micros until;
} SpentKey;

SpentKey spent_key(Key key, Micros now);
// Call it for each later key. It returns whether that is the same key, still down.
bool spent_key_catch(SpentKey *spent, Key key, Micros now);

#endif
