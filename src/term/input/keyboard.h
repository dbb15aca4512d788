// Agrees on the kitty keyboard protocol: ask, push our flags only after a yes, and ask again to
// learn which of them were taken. It makes no system call.
#ifndef KIRIMAI_TERM_INPUT_KEYBOARD_H
#define KIRIMAI_TERM_INPUT_KEYBOARD_H

#include "base/bytes.h"
#include "term/input/event.h"

// How far that negotiation has come. All zeros is a keyboard without the protocol.
typedef struct {
    bool allowed; // by the settings
    bool wanted;  // by the screen that is open
    bool asked, offered, pushed;
    bool in_force;  // the terminal has answered since the push
    uint32_t flags; // those that a push gets; all of them, until one has been tried
    // A Primary Device Attributes query (`CSI c`) follows each query of the flags. Nearly every
    // terminal answers it, so its reply shows that no other is still to come.
    int unanswered_attributes;
    bool answers_attributes;
} Keyboard;

// Adds whatever must be sent to get from where things stand to what is `wanted`.
void keyboard_negotiate(Keyboard *keyboard, Bytes *out);
// Takes EVENT_KEY_FLAGS and EVENT_ATTRIBUTES.
void keyboard_answered(Keyboard *keyboard, Event event);
// Whether it does so whenever that is wanted.
bool keyboard_reports_releases(const Keyboard *keyboard);

#endif
