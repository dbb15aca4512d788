// What can come from a terminal.
#ifndef KIRIMAI_TERM_INPUT_EVENT_H
#define KIRIMAI_TERM_INPUT_EVENT_H

#include "input/key.h"

// What an Event tells of.
typedef enum {
    EVENT_NONE,
    EVENT_KEY,
    EVENT_FOCUS_LOST,
    EVENT_CHANGED, // the size, or what the terminal is known to do: draw again
    EVENT_RESUMED, // the process was stopped, and is back
    EVENT_LEAVE,   // a fatal signal or a hang-up; it comes again until the terminal is closed

    // These go no further than src/term/.
    EVENT_INTERRUPT,
    EVENT_SUSPEND,
    EVENT_PASTE_BEGINS,
    EVENT_STATUS,     // the answer to ASK_STATUS
    EVENT_CURSOR,     // the answer to ASK_CURSOR: a row and a column
    EVENT_ATTRIBUTES, // the answer to ASK_ATTRIBUTES
    EVENT_MODEL,      // the answer to ASK_MODEL
    EVENT_KEY_FLAGS,  // the answer to ASK_KEY_FLAGS
    EVENT_WHEEL_MODE, // the answer to ASK_WHEEL_MODE
    EVENT_TRUECOLOR,  // a yes to ASK_TRUECOLOR
} EventKind;

// A key, a reply to a query, or a change in the terminal or the process.
typedef struct {
    EventKind kind;
    Key key;
    bool is_coded;          // the key came in a form that only the kitty protocol has
    uint32_t first, second; // the numbers in an answer
} Event;

static inline Event event_of(EventKind kind) {
    return (Event){.kind = kind};
}

static inline Event event_of_press(KeyCode code) {
    return (Event){.kind = EVENT_KEY, .key = key_press(code)};
}

static inline Event event_of_typing(uint32_t character) {
    Event event = event_of_press(key_code_of(character));
    event.key.is_capital = character >= 'A' && character <= 'Z';
    return event;
}

#endif
