// Agrees on the kitty keyboard protocol: ask, push our flags only after a yes, and ask again to
// learn which of them were taken. It makes no system call.
#ifndef KIRIMAI_TERM_INPUT_KEYBOARD_H
#define KIRIMAI_TERM_INPUT_KEYBOARD_H

#include "base/bytes.h"
#include "term/input/event.h"

// All zeros is a plain keyboard.
typedef struct {
    bool wanted, asked, offered, pushed;
    uint32_t flags;  // in force, as far as we know
    int open_fences; // ASK_ATTRIBUTES follows each question, as nearly all terminals answer that
    bool answers_fences;
} Keyboard;

// Adds whatever must be sent to get from where things stand to what is `wanted`.
void keyboard_negotiate(Keyboard *keyboard, Bytes *out);
// Takes EVENT_KEY_FLAGS and EVENT_ATTRIBUTES.
void keyboard_answered(Keyboard *keyboard, Event event);
bool keyboard_reports_releases(const Keyboard *keyboard);

#endif
