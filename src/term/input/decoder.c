#include "term/input/decoder.h"

#include <string.h>

#include "term/input/sequences.h"

enum { CONTROL_C = 3, BELL = 7, CONTROL_Z = 26 };

static const Micros escape_wait = 50 * MILLISECOND;
static const Micros coded_escape_wait = 500 * MILLISECOND;
// After so long a silence, the rest of a sequence, a string or a paste is not coming.
static const Micros tail_wait = 2 * SECOND;

static void append(Decoder *decoder, char byte) {
    if (++decoder->length >= sizeof decoder->text)
        return;
    decoder->text[decoder->length - 1] = byte;
    decoder->text[decoder->length] = '\0';
}

static Event begin(Decoder *decoder, DecoderState state) {
    decoder->state = state;
    return event_of(EVENT_NONE);
}

static Event finish(Decoder *decoder, Event event) {
    decoder->state = event.kind == EVENT_PASTE_BEGINS ? DECODER_PASTE : DECODER_IDLE;
    decoder->length = 0;
    const bool is_press = event.kind == EVENT_KEY && event.key.motion != MOTION_RELEASE;
    return event.kind == EVENT_PASTE_BEGINS || (decoder->muted && is_press) ? event_of(EVENT_NONE)
                                                                            : event;
}

// The byte belongs to what comes next, so it is read again.
static Event finish_before(Decoder *decoder, Unread *unread, Event event) {
    unread->next--;
    return finish(decoder, event);
}

static KeyCode find_arrow(const Decoder *decoder) {
    for (KeyCode i = 0; i < DECODER_ARROWS; i++)
        if (decoder->arrows[i] && strcmp(decoder->arrows[i], decoder->text) == 0)
            return CODE_LEFT + i;
    return CODE_NONE;
}

static Event meaning_of_byte(unsigned char byte) {
    switch (byte) {
    case CONTROL_C:
        return event_of(EVENT_INTERRUPT);
    case CONTROL_Z:
        return event_of(EVENT_SUSPEND);
    case '\b':
        return event_of_press(CODE_BACKSPACE);
    case '\t':
        return event_of_press(CODE_TAB);
    case '\n':
    case '\r':
        return event_of_press(CODE_ENTER);
    default:
        return byte < ' ' || byte >= 0x80 ? event_of(EVENT_NONE) : event_of_typing(byte);
    }
}

static Event take_first(Decoder *decoder, unsigned char byte, bool with_alt) {
    decoder->muted = with_alt;
    if (byte == CODE_ESCAPE)
        return begin(decoder, DECODER_ESCAPE);
    return byte >= 0xC0 ? begin(decoder, DECODER_CHARACTER)
                        : finish(decoder, meaning_of_byte(byte));
}

static Event take_in_character(Decoder *decoder, Unread *unread, unsigned char byte) {
    if ((byte & 0xC0) != 0x80)
        return finish_before(decoder, unread, event_of(EVENT_NONE));
    const char *text = decoder->text;
    const uint32_t character = utf8_next(&text);
    return character == UTF8_INVALID ? event_of(EVENT_NONE)
                                     : finish(decoder, event_of_press(key_code_of(character)));
}

// Whether the next byte is one that the replies of known terminals begin with.
static bool reply_follows(const Unread *unread) {
    return unread->next < unread->end && *unread->next &&
           strchr("0123456789>!$+=|G", *unread->next);
}

static Event take_after_escape(Decoder *decoder, Unread *unread, unsigned char byte) {
    const bool was_key = decoder->state == DECODER_ESCAPED;
    if (byte == '[' || byte == 'O')
        return begin(decoder, DECODER_SEQUENCE);
    if (byte && strchr("P]_^X", byte) && (!was_key || reply_follows(unread)))
        return begin(decoder, DECODER_STRING);
    if (was_key || byte == CODE_ESCAPE || (byte == '.' && decoder->is_stepped))
        return finish_before(decoder, unread,
                             decoder->state == DECODER_ESCAPE ? event_of_press(CODE_ESCAPE)
                                                              : event_of(EVENT_NONE));
    // No finger is this quick: a key straight after ESC is that key with Alt.
    decoder->length = 0;
    append(decoder, (char)byte);
    return take_first(decoder, byte, true);
}

static Event take_in_sequence(Decoder *decoder, Unread *unread, unsigned char byte) {
    if (byte < ' ' || byte > '~')
        return finish_before(decoder, unread, event_of(EVENT_NONE));
    if (strcmp(decoder->text, CSI "M") == 0)
        return begin(decoder, DECODER_MOUSE);
    // The Linux console's function keys have a second bracket, and rxvt ends some keys in a dollar.
    const bool opens = byte == '[' && decoder->length == 3;
    const bool ends = byte >= '@' || (byte == '$' && decoder->length == 4);
    if (opens || !ends)
        return event_of(EVENT_NONE);
    const bool whole = decoder->length < sizeof decoder->text;
    return finish(decoder, whole ? sequence_meaning(decoder->text) : event_of(EVENT_NONE));
}

static Event take_in_mouse(Decoder *decoder) {
    enum { OFFSET = ' ', REPORT_LENGTH = 6 };
    const unsigned char *report = (const unsigned char *)decoder->text + strlen(CSI "M");
    if (decoder->length < REPORT_LENGTH)
        return event_of(EVENT_NONE);
    return finish(decoder,
                  mouse_meaning((uint8_t)(report[0] - OFFSET), (uint8_t)(report[1] - OFFSET),
                                (uint8_t)(report[2] - OFFSET), false));
}

// It ends at a bell or an ESC. That is the start of ST, which then goes the way of Alt+backslash.
// No reply has another control character in it, so that is a key.
static Event take_in_string(Decoder *decoder, Unread *unread, unsigned char byte) {
    if (byte >= ' ')
        return event_of(EVENT_NONE);
    const Event event = control_string_meaning(decoder->text);
    if (byte == BELL)
        return finish(decoder, event);
    if (byte != CODE_ESCAPE)
        return finish_before(decoder, unread, event);
    finish(decoder, event);
    append(decoder, CODE_ESCAPE);
    decoder->state = DECODER_STRING_ESCAPE;
    decoder->muted = false;
    return event;
}

// A control character comes as a space, so that a pasted line end confirms nothing.
static Event type_pasted(Decoder *decoder, char byte) {
    const size_t length = (byte & 0xC0) == 0x80 ? strlen(decoder->pasted) % UTF8_MAX : 0;
    decoder->pasted[length] = byte;
    decoder->pasted[length + 1] = '\0';
    const char *text = decoder->pasted;
    const uint32_t character = utf8_next(&text);
    if (character == UTF8_INVALID)
        return event_of(EVENT_NONE);
    decoder->pasted[0] = '\0';
    return event_of_typing(character < ' ' || character == CODE_BACKSPACE ? ' ' : character);
}

// Pasted text is no key press, so all but its end is dropped, unless text is being typed.
static Event take_in_paste(Decoder *decoder, char byte) {
    decoder->length = byte == PASTE_ENDS[decoder->length] ? decoder->length + 1 : byte == *CSI;
    if (decoder->length == 0 && decoder->types_pastes)
        return type_pasted(decoder, byte);
    return PASTE_ENDS[decoder->length] ? event_of(EVENT_NONE)
                                       : finish(decoder, event_of(EVENT_NONE));
}

static Event take(Decoder *decoder, Unread *unread) {
    const char byte = *unread->next++;
    if (decoder->state == DECODER_PASTE)
        return take_in_paste(decoder, byte);
    append(decoder, byte);
    const KeyCode arrow = byte ? find_arrow(decoder) : CODE_NONE;
    if (arrow != CODE_NONE)
        return finish(decoder, event_of_press(arrow));
    switch (decoder->state) {
    case DECODER_IDLE:
        return take_first(decoder, (unsigned char)byte, false);
    case DECODER_CHARACTER:
        return take_in_character(decoder, unread, (unsigned char)byte);
    case DECODER_MOUSE:
        return take_in_mouse(decoder);
    case DECODER_STRING:
        return take_in_string(decoder, unread, (unsigned char)byte);
    case DECODER_SEQUENCE:
        return take_in_sequence(decoder, unread, (unsigned char)byte);
    default:
        return take_after_escape(decoder, unread, (unsigned char)byte);
    }
}

// A CSI sequence that has begun waits for ever, since a stalled link can cut one anywhere.
static bool has_lapsed(const Decoder *decoder, const Unread *unread, Micros silence) {
    // The start of a string, all alone, may have been Alt+] or the like.
    if (decoder->state == DECODER_STRING && decoder->length == 2 && !reply_follows(unread))
        return silence > escape_wait;
    return silence > tail_wait && decoder->state != DECODER_ESCAPE &&
           decoder->state != DECODER_CHARACTER && decoder->state != DECODER_SEQUENCE;
}

Event decoder_next(Decoder *decoder, Unread *unread, Micros now) {
    Event event = event_of(EVENT_NONE);
    while (event.kind == EVENT_NONE && unread->next < unread->end) {
        if (has_lapsed(decoder, unread, now - decoder->heard))
            finish(decoder, event);
        decoder->heard = now;
        event = take(decoder, unread);
    }
    return event;
}

Micros decoder_deadline(const Decoder *decoder) {
    if (decoder->state != DECODER_ESCAPE)
        return NEVER;
    return decoder->heard + (decoder->escape_has_code ? coded_escape_wait : escape_wait);
}

Event decoder_expire(Decoder *decoder) {
    decoder->state = DECODER_ESCAPED;
    decoder->muted = true;
    return event_of_press(CODE_ESCAPE);
}
