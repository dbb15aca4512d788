#include "term/input/sequences.h"

#include <string.h>

#include "base/array.h"

enum { FIELDS = 3, PARTS = 3, LARGEST_NUMBER = 0x10FFFF };
enum { SHIFT = 1, CONTROL = 4, CAPS_LOCK = 64, LOCKS = CAPS_LOCK | 128 };
enum {
    FIRST_PRIVATE_USE = 0xE000,
    LAST_PRIVATE_USE = 0xF8FF,
    FIRST_PAD_KEY = 57399,
    LAST_PAD_KEY = 57427
};

// ESC [ marker number:number:number ; number:number ; number final. What is left out is 0.
typedef struct {
    char marker, final;
    uint32_t numbers[FIELDS][PARTS];
} Sequence;

static Sequence parse(const char *text) {
    Sequence sequence = {.final = text[strlen(text) - 1]};
    text += 2;
    if (*text < '0' || *text > ';')
        sequence.marker = (char)(text[1] ? *text++ : 0);
    for (size_t field = 0, part = 0; text[0] && text[1] && field < FIELDS; text++) {
        if (*text == ';') {
            field++;
            part = 0;
        } else if (*text == ':') {
            part++;
        } else if (*text >= '0' && *text <= '9' && part < PARTS) {
            uint32_t *number = &sequence.numbers[field][part];
            if (*number <= LARGEST_NUMBER)
                *number = *number * 10 + (uint32_t)(*text - '0');
        }
    }
    return sequence;
}

static KeyCode code_of_letter(char letter) {
    switch (letter) {
    case 'A':
        return CODE_UP;
    case 'B':
        return CODE_DOWN;
    case 'C':
        return CODE_RIGHT;
    case 'D':
        return CODE_LEFT;
    case 'E': // the middle of the number pad
    case 'G': // the same, on the Linux console
        return '5';
    case 'F':
        return CODE_END;
    case 'H':
        return CODE_HOME;
    case 'Z':
        return CODE_TAB;
    default:
        return CODE_NONE;
    }
}

static KeyCode code_of_ss3(char letter) {
    if (letter >= 'j' && letter <= 'y') // the number pad in application mode
        return (KeyCode)(letter - 'p' + '0');
    return letter == 'M' ? CODE_ENTER : code_of_letter(letter);
}

// The kitty protocol numbers its other keys in a private use area. Only the number pad matters.
static KeyCode code_of_character(uint32_t number) {
    static const KeyCode pad[] = {
        '0',       '1',        '2',         '3',         '4',          '5',
        '6',       '7',        '8',         '9',         '.',          '/',
        '*',       '-',        '+',         CODE_ENTER,  '=',          ',',
        CODE_LEFT, CODE_RIGHT, CODE_UP,     CODE_DOWN,   CODE_PAGE_UP, CODE_PAGE_DOWN,
        CODE_HOME, CODE_END,   CODE_INSERT, CODE_DELETE, '5'};
    if (number - FIRST_PAD_KEY < COUNT_OF(pad))
        return pad[number - FIRST_PAD_KEY];
    const bool is_private = number >= FIRST_PRIVATE_USE && number <= LAST_PRIVATE_USE;
    return is_private || number > LARGEST_NUMBER ? CODE_NONE : key_code_of(number);
}

static KeyCode code_of_tilde(uint32_t number) {
    static const KeyCode codes[] = {CODE_NONE,      CODE_HOME, CODE_INSERT,
                                    CODE_DELETE,    CODE_END,  CODE_PAGE_UP,
                                    CODE_PAGE_DOWN, CODE_HOME, CODE_END};
    if (number < COUNT_OF(codes))
        return codes[number];
    return number >= FIRST_PAD_KEY ? code_of_character(number) : CODE_NONE;
}

static Key key_of_character(const uint32_t numbers[PARTS], bool shift) {
    const uint32_t plain = numbers[0], shifted = numbers[1], place = numbers[2];
    Key key = {.code = code_of_character(shift && shifted ? shifted : plain),
               .place = code_of_character(place ? place : plain)};
    if (shift && !shifted && plain == '/') // not every terminal tells the shifted key
        key.code = '?';
    return key;
}

static Event key_event(const Sequence *sequence) {
    const uint32_t modifiers = sequence->numbers[1][0] ? sequence->numbers[1][0] - 1 : 0;
    const uint32_t motion = sequence->numbers[1][1];
    Event event = event_of_press(sequence->final == '~' ? code_of_tilde(sequence->numbers[0][0])
                                                        : code_of_letter(sequence->final));
    if (sequence->final == 'u')
        event.key = key_of_character(sequence->numbers[0], modifiers & SHIFT);
    event.key.is_capital = event.key.code >= 'a' && event.key.code <= 'z' &&
                           !(modifiers & SHIFT) != !(modifiers & CAPS_LOCK);
    const uint32_t number = sequence->numbers[0][0];
    event.key.on_pad =
        (number >= FIRST_PAD_KEY && number <= LAST_PAD_KEY) || sequence->final == 'E';
    event.key.motion = motion == 3 ? MOTION_RELEASE : motion == 2 ? MOTION_REPEAT : MOTION_PRESS;
    event.is_coded = sequence->final == 'u' || motion > 0;
    if (event.key.code == CODE_NONE)
        return event_of(EVENT_NONE);
    // A release always counts, or a key let go while Ctrl is down would stick.
    const uint32_t chord = modifiers & ~(uint32_t)(LOCKS | SHIFT);
    if (sequence->final != 'u' || event.key.motion == MOTION_RELEASE || chord == 0)
        return event;
    if (chord != CONTROL) // With Alt or Super it is meant for the desktop.
        return event_of(EVENT_NONE);
    if (event.key.motion == MOTION_PRESS && key_is(event.key, 'z'))
        return event_of(EVENT_SUSPEND);
    return event_of(key_is(event.key, 'c') ? EVENT_INTERRUPT : EVENT_NONE);
}

Event mouse_meaning(uint32_t button, uint32_t column, uint32_t row, bool is_release) {
    enum { WHICH = 3, NO_BUTTON = 3, MOVED = 32, WHEEL = 64 };
    if (button >= WHEEL) { // The others are a sideways wheel, and further buttons.
        const bool is_turn = button < WHEEL + MOVED && (button & WHICH) <= 1 && !is_release;
        return is_turn ? event_of_press(CODE_WHEEL_UP + (button & WHICH)) : event_of(EVENT_NONE);
    }
    const bool is_none_down = (button & WHICH) == NO_BUTTON;
    Event event = event_of_press(
        button & MOVED || is_none_down ? CODE_POINTER : CODE_MOUSE_LEFT + (button & WHICH));
    event.key.motion = is_release || is_none_down ? MOTION_RELEASE
                       : button & MOVED           ? MOTION_REPEAT
                                                  : MOTION_PRESS;
    event.key.column = (int)column - 1;
    event.key.row = (int)row - 1;
    return event;
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

Event control_string_meaning(const char *text) {
    const bool kept_colour =
        starts_with(text, DCS "1$r") && (strstr(text, ":1:2:3") || strstr(text, ";1;2;3"));
    const bool has_capability =
        starts_with(text, DCS "1+r524742") || starts_with(text, DCS "1+r5463");
    return event_of(kept_colour || has_capability ? EVENT_TRUECOLOR : EVENT_NONE);
}

static EventKind kind_of_answer(const Sequence *sequence) {
    if (sequence->marker == '>' && sequence->final == 'c')
        return EVENT_MODEL;
    if (sequence->marker != '?')
        return EVENT_NONE;
    if (sequence->final == 'y' && sequence->numbers[0][0] == ALTERNATE_SCROLL)
        return EVENT_WHEEL_MODE;
    return sequence->final == 'u'   ? EVENT_KEY_FLAGS
           : sequence->final == 'c' ? EVENT_ATTRIBUTES
                                    : EVENT_NONE;
}

Event sequence_meaning(const char *text) {
    const Sequence sequence = parse(text);
    const uint32_t first = sequence.numbers[0][0];
    if (text[1] == 'O') {
        const KeyCode code = code_of_ss3(sequence.final);
        return code == CODE_NONE ? event_of(EVENT_NONE) : event_of_press(code);
    }
    if (sequence.marker == '<' && (sequence.final == 'M' || sequence.final == 'm'))
        return mouse_meaning(first, sequence.numbers[1][0], sequence.numbers[2][0],
                             sequence.final == 'm');
    if (sequence.marker)
        return (Event){
            .kind = kind_of_answer(&sequence), .first = first, .second = sequence.numbers[1][0]};
    if (sequence.final == 'n')
        return event_of(EVENT_STATUS);
    if (sequence.final == 'R')
        return (Event){.kind = EVENT_CURSOR, .first = first, .second = sequence.numbers[1][0]};
    if (sequence.final == 'O')
        return event_of(EVENT_FOCUS_LOST);
    if (sequence.final == '~' && first == 200)
        return event_of(EVENT_PASTE_BEGINS);
    return key_event(&sequence);
}
