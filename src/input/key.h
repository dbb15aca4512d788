// A key as the terminal reports it, and the names that keys have in a settings file.
#ifndef KIRIMAI_INPUT_KEY_H
#define KIRIMAI_INPUT_KEY_H

#include <stdbool.h>
#include <stdint.h>

// A character in lower case, or one of the codes below.
typedef uint32_t KeyCode;

enum {
    CODE_NONE = 0,
    CODE_TAB = '\t',
    CODE_ENTER = '\r',
    CODE_ESCAPE = 0x1B,
    CODE_BACKSPACE = 0x7F,
    CODE_LEFT = 0x110000, // past the end of Unicode
    CODE_RIGHT,
    CODE_UP,
    CODE_DOWN,
    CODE_HOME,
    CODE_END,
    CODE_PAGE_UP,
    CODE_PAGE_DOWN,
    CODE_INSERT,
    CODE_DELETE,
    CODE_MOUSE_LEFT,
    CODE_MOUSE_MIDDLE,
    CODE_MOUSE_RIGHT,
    CODE_WHEEL_UP, // The wheel comes only in menus.
    CODE_WHEEL_DOWN,
    CODE_POINTER, // the mouse moved: MOTION_REPEAT with a button down, and else MOTION_RELEASE
};

// A plain terminal reports everything as a press.
typedef enum { MOTION_PRESS, MOTION_REPEAT, MOTION_RELEASE } Motion;

// A key or a mouse button going down or up.
typedef struct {
    KeyCode code;  // what it types
    KeyCode place; // what it would type on a US keyboard, or `code` if the terminal does not tell
    Motion motion;
    bool is_capital; // it typed one of A to Z, which `code` does not tell
    bool on_pad;     // it is known to be on the number pad
    bool is_tap;     // no release will follow, though the terminal reports others
    int column, row; // of the mouse pointer, from 0
    bool is_click;   // the mouse stands in for it, in a menu
    int choice;      // the row of a menu that the pointer is on, from 1, or 0
} Key;

// A key's name, as a settings file and the screen spell it.
typedef struct {
    char text[16];
} KeyName;

static inline Key key_press(KeyCode code) {
    return (Key){.code = code, .place = code, .motion = MOTION_PRESS};
}

static inline bool key_is_mouse(KeyCode code) {
    return code >= CODE_MOUSE_LEFT && code <= CODE_POINTER;
}

static inline bool key_is_wheel(KeyCode code) {
    return code == CODE_WHEEL_UP || code == CODE_WHEEL_DOWN;
}

// Whether it is no character of another script than Latin.
bool key_is_latin(KeyCode code);
// Its place. Where the terminal did not tell, a letter of the usual Russian, Ukrainian, Greek or
// Hebrew layout still shows it.
KeyCode key_latin_place(Key key);
// What a press and its release have in common, even if Num Lock or the layout changed in between.
KeyCode key_identity(Key key);
// The code of the key that types a character, with or without Caps Lock or a full-width input
// method.
KeyCode key_code_of(uint32_t character);
// For a key that the screen names by its letter. A layout without Latin letters goes by the place.
bool key_is(Key key, KeyCode code);
KeyName key_name_of(KeyCode code);
// In any letter case. CODE_NONE if no key has that name.
KeyCode key_named(const char *name);

#endif
