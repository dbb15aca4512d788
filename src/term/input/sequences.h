// The control sequences that terminfo does not have: those we send, and the meaning of those we
// get.
#ifndef KIRIMAI_TERM_INPUT_SEQUENCES_H
#define KIRIMAI_TERM_INPUT_SEQUENCES_H

#include "term/input/event.h"

#define CSI "\033["

#define SAVE_CURSOR "\0337"
#define RESTORE_CURSOR "\0338"
#define WRAP_OFF CSI "?7l"
#define WRAP_ON CSI "?7h"
#define WHOLE_SCREEN_SCROLLS CSI "r"

// Two ways to ask for 24-bit colour: set one and read it back with DECRQSS, and XTGETTCAP for the
// capabilities RGB and Tc. A terminal that knows neither may print them, so they go to the top row.
#define DCS "\033P"
#define ST "\033\\"
#define ASK_TRUECOLOR                                                                              \
    SAVE_CURSOR CSI "H" CSI "48;2;1;2;3m" DCS "$qm" ST DCS "+q524742" ST DCS                       \
                    "+q5463" ST RESTORE_CURSOR

// Device Status Report, Cursor Position Report, and Primary and Secondary Device Attributes.
#define ASK_STATUS CSI "5n"
#define ASK_CURSOR CSI "6n"
#define ASK_ATTRIBUTES CSI "c"
#define ASK_MODEL CSI ">c"

// The kitty keyboard protocol. 15 asks for unambiguous escape codes, event types, alternate keys,
// and all keys as escape codes.
#define ASK_KEY_FLAGS CSI "?u"
#define PUSH_KEY_FLAGS CSI ">15u"
#define POP_KEY_FLAGS CSI "<u"
enum { KEY_FLAG_CLEAR_CODES = 1, KEY_FLAG_RELEASES = 2, KEY_FLAG_ALL_KEYS = 8 };

#define FOCUS_ON CSI "?1004h"
#define FOCUS_OFF CSI "?1004l"

// Bracketed paste.
#define PASTE_ON CSI "?2004h"
#define PASTE_OFF CSI "?2004l"
#define PASTE_ENDS CSI "201~"

// Reports of the mouse in the SGR encoding: of its buttons and wheel, or of all its motion too.
#define BUTTONS_ON CSI "?1000h" CSI "?1006h"
#define BUTTONS_OFF CSI "?1006l" CSI "?1000l"
#define MOTION_ON CSI "?1003h" CSI "?1006h"
#define MOTION_OFF CSI "?1006l" CSI "?1003l"

// Alternate scroll, the mode in which the wheel sends arrow keys, and DECRQM to ask for its state.
// Some terminals print a part of that query too, so it also goes to the top row.
#define WHEEL_KEYS_ON CSI "?1007h"
#define WHEEL_KEYS_OFF CSI "?1007l"
#define ASK_WHEEL_MODE SAVE_CURSOR CSI "H" CSI "?1007$p" RESTORE_CURSOR
enum { ALTERNATE_SCROLL = 1007, MODE_IS_SET = 1, MODE_IS_RESET = 2 };

// Synchronized output: a terminal shows what lies between them at once, without tearing.
#define FRAME_BEGINS CSI "?2026h"
#define FRAME_ENDS CSI "?2026l"

// `text` is a whole CSI or SS3 sequence, from its ESC on. An unknown one gives EVENT_NONE.
Event sequence_meaning(const char *text);
// `text` is a control string, such as a DCS or an OSC, or the start of a long one.
Event control_string_meaning(const char *text);
// A mouse report in either encoding. The column and row count from 1.
Event mouse_meaning(uint32_t button, uint32_t column, uint32_t row, bool is_release);

#endif
