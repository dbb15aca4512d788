// What has been learnt of the player's keyboard layout from the keys pressed so far. No terminal
// tells its layout outright.
#ifndef KIRIMAI_INPUT_LAYOUT_H
#define KIRIMAI_INPUT_LAYOUT_H

#include "input/bindings.h"

enum { LAYOUT_PLACES = 0x80 };

// All zeros is a layout of which nothing is known, which is taken for the US one.
typedef struct {
    KeyCode types[LAYOUT_PLACES]; // what the key at each place types, or CODE_NONE
    bool lacks_latin;             // its letters are of another script, and have no known place
} KeyboardLayout;

// Returns whether the key told it anything new.
bool layout_learn(KeyboardLayout *layout, Key key);
// The place of the key that types this, or the code itself if that is not known.
KeyCode layout_place(const KeyboardLayout *layout, KeyCode code);
// The bindings for the screen to name: each key as this keyboard labels it, and without the keys
// that would not work on it. They are not for looking keys up.
Bindings layout_labels(const KeyboardLayout *layout, const Bindings *bindings);
// Whether a command's letter, p or q, works on this keyboard with these bindings.
bool layout_has_command(const KeyboardLayout *layout, const Bindings *bindings, KeyCode letter);

#endif
