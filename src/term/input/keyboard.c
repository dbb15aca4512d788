#include "term/input/keyboard.h"

#include "term/input/sequences.h"

static void ask(Keyboard *keyboard, Bytes *out) {
    bytes_add(out, ASK_KEY_FLAGS ASK_ATTRIBUTES);
    keyboard->asked = true;
    keyboard->unanswered_attributes++;
}

void keyboard_negotiate(Keyboard *keyboard, Bytes *out) {
    const bool pushes = keyboard->allowed && keyboard->wanted && keyboard->offered;
    if (pushes != keyboard->pushed) {
        bytes_add(out, pushes ? PUSH_KEY_FLAGS : POP_KEY_FLAGS);
        keyboard->in_force = false;
    }
    if (keyboard->allowed && (!keyboard->asked || (pushes && !keyboard->pushed)))
        ask(keyboard, out);
    keyboard->pushed = pushes;
}

void keyboard_answered(Keyboard *keyboard, Event event) {
    if (event.kind == EVENT_KEY_FLAGS) {
        keyboard->flags = keyboard->offered ? event.first : UINT32_MAX;
        keyboard->offered = keyboard->asked;
        keyboard->in_force = keyboard->pushed;
    } else if (keyboard->unanswered_attributes > 0) {
        keyboard->unanswered_attributes--;
        keyboard->answers_attributes = true;
    }
}

// Without the second flag, letters and Space still come as plain text.
bool keyboard_reports_releases(const Keyboard *keyboard) {
    return keyboard->allowed && keyboard->offered && (keyboard->flags & KEY_FLAG_RELEASES) &&
           (keyboard->flags & KEY_FLAG_ALL_KEYS);
}
