// Which key skips a text that has come up unasked. Any that is meant for it does, and then does
// nothing else. Most terminals report a held key as one press after another, so this goes by
// timing.
#ifndef KIRIMAI_INPUT_SKIP_H
#define KIRIMAI_INPUT_SKIP_H

#include "input/stray_keys.h"

// Tells the keys that are for a text from those that were on their way before it came.
typedef struct {
    Micros seen_at;  // no key counts before this
    Micros quiet_at; // nor does one of those that the player was busy with...
    Micros gap;      // ...each of which puts that off by so long
} SkipGate;

// For a text that comes up now.
SkipGate skip_gate(Micros now);
// For one that the player would be sorry to lose. No key counts until they can have seen it, and
// even slow mashing is waited out.
SkipGate skip_gate_wary(Micros now);
// `is_busy` says whether the key is one that the player may still be holding or mashing.
bool skip_gate_passes(SkipGate *gate, Key key, bool is_busy, Micros now);

// A key that has skipped a text, for as long as it may be held. All zeros is none.
typedef struct {
    Key key;
    Micros until;
} SpentKey;

SpentKey spent_key(Key key, Micros now);
// Call it for each later key. It returns whether to drop that one.
bool spent_key_catch(SpentKey *spent, Key key, Micros now);

#endif
