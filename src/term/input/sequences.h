// The control sequences that terminfo does not have: those we send, and the meaning of those we
// get.
#ifndef KIRIMAI_TERM_INPUT_SEQUENCES_H
#define KIRIMAI_TERM_INPUT_SEQUENCES_H

#include "term/input/event.h"

#define CSI "\033["

// Select Graphic Rendition with no parameter, which resets colour and style.
#define PLAIN_PEN CSI "m"

// Device Status Report, and Primary Device Attributes.
#define ASK_STATUS CSI "5n"
#define ASK_ATTRIBUTES CSI "c"

// The kitty keyboard protocol. 15 asks for unambiguous escape codes, event types, alternate keys,
// and all keys as escape codes.
#define ASK_KEY_FLAGS CSI "?u"
#define PUSH_KEY_FLAGS CSI ">15u"
#define POP_KEY_FLAGS CSI "<u"
enum { KEY_FLAG_CLEAR_CODES = 1, KEY_FLAG_RELEASES = 2, KEY_FLAG_ALL_KEYS = 8 };

// Focus reporting and bracketed paste.
#define REPORTS_ON CSI "?1004h" CSI "?2004h"
#define REPORTS_OFF CSI "?2004l" CSI "?1004l"
#define PASTE_ENDS CSI "201~"

// Synchronized output: a terminal shows what lies between them at once, without tearing.
#define FRAME_BEGINS CSI "?2026h"
#define FRAME_ENDS CSI "?2026l"

// `text` is a whole CSI or SS3 sequence, from its ESC on. An unknown one gives EVENT_NONE.
Event sequence_meaning(const char *text);

#endif
