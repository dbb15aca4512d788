#include "input/layout.h"

static bool is_symbol(KeyCode code) {
    return code > ' ' && code < CODE_BACKSPACE;
}

static bool is_letter(KeyCode code) {
    return code >= 'a' && code <= 'z';
}

bool layout_learn(KeyboardLayout *layout, Key key) {
    if (key.on_pad || key.code >= CODE_LEFT)
        return false;
    const bool lacked_latin = layout->lacks_latin;
    if (is_letter(key_latin_place(key)) || !key_is_latin(key.code))
        layout->lacks_latin = !key_is_latin(key_latin_place(key));
    // Shift changes what a digit or a sign types, so only letters are evidence.
    const bool tells = is_symbol(key.place) && (is_letter(key.place) || is_letter(key.code));
    if (!tells || layout->types[key.place] == key.code)
        return layout->lacks_latin != lacked_latin;
    // If the letter was at another place before, the player has switched layouts.
    for (KeyCode place = 0; place < LAYOUT_PLACES; place++)
        if (layout->types[place] == key.code)
            *layout = (KeyboardLayout){0};
    layout->types[key.place] = key.code;
    return true;
}

KeyCode layout_place(const KeyboardLayout *layout, KeyCode code) {
    for (KeyCode place = 0; place < LAYOUT_PLACES; place++)
        if (layout->types[place] == code)
            return place;
    return code;
}

// The key that a player would press on reading this label.
static Key key_labelled(const KeyboardLayout *layout, KeyCode label) {
    if (layout->lacks_latin && is_letter(label))
        return key_press(CODE_NONE);
    return (Key){.code = label, .place = layout_place(layout, label)};
}

// A keyboard for another script has the Latin letters on its keys as well.
static KeyCode label_at(const KeyboardLayout *layout, KeyCode place) {
    const KeyCode typed = place < LAYOUT_PLACES ? layout->types[place] : CODE_NONE;
    return typed != CODE_NONE && key_is_latin(typed) ? typed : place;
}

Bindings layout_labels(const KeyboardLayout *layout, const Bindings *bindings) {
    Bindings labels = {0};
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (int i = bindings_count(bindings, action) - 1; i >= 0; i--) {
            const KeyCode bound = bindings->keys[action][i], label = label_at(layout, bound);
            if (bindings_action(bindings, key_labelled(layout, label)) == action)
                bindings_add(&labels, action, label);
            else if (bindings_action(bindings, key_labelled(layout, bound)) == action)
                bindings_add(&labels, action, bound);
        }
    }
    return labels;
}

bool layout_has_command(const KeyboardLayout *layout, const Bindings *bindings, KeyCode letter) {
    return bindings_is_command(bindings, key_labelled(layout, letter), letter);
}
