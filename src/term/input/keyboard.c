#include "term/input/keyboard.h"

#include "term/input/sequences.h"

static void ask(Keyboard *keyboard, Bytes *out) {
    bytes_add(out, ASK_KEY_FLAGS ASK_ATTRIBUTES);
    keyboard->asked = true;
    keyboard->unanswered_attributes++;
}

void keyboard_negotiate(Keyboard *keyboard, Bytes *out) {
    if (keyboard->wanted && !keyboard->asked) {
        ask(keyboard, out);
    } else if (keyboard->wanted && keyboard->offered && !keyboard->pushed) {
        bytes_add(out, PUSH_KEY_FLAGS);
        keyboard->pushed = true;
        ask(keyboard, out);
    } else if (!keyboard->wanted && keyboard->pushed) {
        bytes_add(out, POP_KEY_FLAGS);
        keyboard->pushed = false;
        keyboard->flags = 0;
    }
}

void keyboard_answered(Keyboard *keyboard, Event event) {
    if (event.kind == EVENT_KEY_FLAGS) {
        keyboard->offered = keyboard->asked;
        keyboard->flags = keyboard->pushed ? event.flags : 0;
    } else if (keyboard->unanswered_attributes > 0) {
        keyboard->unanswered_attributes--;
        keyboard->answers_attributes = true;
    }
}

// Without the second flag, letters and Space still come as plain text.
bool keyboard_reports_releases(const Keyboard *keyboard) {
    return (keyboard->flags & KEY_FLAG_RELEASES) && (keyboard->flags & KEY_FLAG_ALL_KEYS);
}
