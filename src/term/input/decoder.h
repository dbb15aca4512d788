// Cuts the bytes from a terminal into events, however they were split in transit. It makes no
// system call: the caller brings the bytes and the time.
#ifndef KIRIMAI_TERM_INPUT_DECODER_H
#define KIRIMAI_TERM_INPUT_DECODER_H

#include <stddef.h>

#include "base/text.h"
#include "term/input/event.h"
#include "timing/clock.h"

// What the bytes so far are the start of.
typedef enum {
    DECODER_IDLE,
    DECODER_CHARACTER, // inside UTF-8
    DECODER_ESCAPE,    // the Esc key, or the start of a sequence
    DECODER_ESCAPED,   // it was given out as the key, but a tail may yet come
    DECODER_SEQUENCE,
    DECODER_MOUSE,         // a report in the old encoding: CSI M and three bytes
    DECODER_STRING,        // a control string, such as an OSC or a DCS
    DECODER_STRING_ESCAPE, // the ESC that ends one, which is never the key
    DECODER_PASTE,
} DecoderState;

enum { DECODER_ARROWS = 4 };

// The parser of terminal input, with the sequence that it is in. All zeros is ready for use.
typedef struct {
    const char *arrows[DECODER_ARROWS]; // from terminfo, in the order of CODE_LEFT on; or NULL
    bool escape_has_code;               // the Esc key comes as a sequence, so ESC can wait longer
    bool is_stepped;   // a program types, so a full stop straight after Esc is a tick and not Alt
    bool types_pastes; // the characters of a paste come as keys

    DecoderState state;
    char text[48];
    size_t length; // may pass the size of `text`
    bool muted;    // no press comes of it: it has Alt, or its ESC was given out as a key
    char pasted[UTF8_MAX + 1]; // the start of a character of a paste
    Micros heard;
} Decoder;

// The bytes that have been read from the terminal but not yet decoded.
typedef struct {
    const char *next, *end;
} Unread;

// Takes bytes until they make an event, or returns EVENT_NONE once all are taken.
Event decoder_next(Decoder *decoder, Unread *unread, Micros now);
// When to call decoder_expire if no byte has come, or NEVER.
Micros decoder_deadline(const Decoder *decoder);
// Gives out the lone Esc.
Event decoder_expire(Decoder *decoder);

#endif
