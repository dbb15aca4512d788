#include "term/output/sgr_filter.h"

#include <string.h>

#include "canvas/pen.h"
#include "term/input/sequences.h"

// Both leave the line-drawing set, which is never entered.
#define ASCII_SET "\033(B"
enum { SHIFT_IN = 0x0F };
// The last digit of a colour's first parameter.
enum { EXTENDED_COLOUR = 8, OWN_COLOUR = 9 };

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static int number_at(const char *text) {
    int number = 0;
    for (; is_digit(*text) && number < 1 << 24; text++)
        number = number * 10 + (*text - '0');
    return number;
}

static const char *end_of_parameter(const char *text) {
    while (is_digit(*text) || *text == ':')
        text++;
    return text;
}

// Returns the end of the colour's parameters: "38;5" has one more, and "38;2" has three.
static const char *take_colour(PenColour *colour, const char *start, int number) {
    const char *end = end_of_parameter(start);
    if (number % 10 == EXTENDED_COLOUR && start[2] == ';')
        for (int more = number_at(end + 1) == 2 ? 4 : 2; more > 0 && *end == ';'; more--)
            end = end_of_parameter(end + 1);
    *colour = (PenColour){0};
    if (number % 10 != OWN_COLOUR && (size_t)(end - start) < sizeof colour->text)
        memcpy(colour->text, start, (size_t)(end - start));
    return end;
}

static char *add_parameter(char *end, int byte) {
    *end++ = ';';
    if (byte >= 100)
        *end++ = (char)('0' + byte / 100);
    if (byte >= 10)
        *end++ = (char)('0' + byte / 10 % 10);
    *end++ = (char)('0' + byte % 10);
    return end;
}

// The parameters have semicolons between them, because mosh ignores the form with colons.
static void spell_colour(PenColour *colour, char layer, int number) {
    *colour = (PenColour){{layer, (char)('0' + (number < 8 ? number : EXTENDED_COLOUR))}};
    if (number < 8)
        return;
    const bool is_direct = number >= FIRST_DIRECT_COLOUR;
    char *end = add_parameter(colour->text + 2, is_direct ? 2 : 5);
    for (int shift = is_direct ? 16 : 0; shift >= 0; shift -= 8)
        end = add_parameter(end, number >> shift & 0xFF);
}

// `numbers` is what follows the CSI of a sequence that ends in m.
static void change_pen(Pen *pen, const char *numbers) {
    for (const char *end = ";"; *end == ';'; numbers = end + 1) {
        const int number = number_at(numbers);
        if (number / 10 == 3 || number / 10 == 9)
            end = take_colour(&pen->foreground, numbers, number);
        else if (number / 10 == 4 || number / 10 == 10)
            end = take_colour(&pen->background, numbers, number);
        else
            end = end_of_parameter(numbers);
        if (number == 0)
            *pen = (Pen){0};
        pen->bold = number == 1 || (pen->bold && number != 22);
        pen->reverse = number == 7 || (pen->reverse && number != 27);
    }
}

static bool is_same(const PenColour *a, const PenColour *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

static bool keeps(const PenColour *from, const PenColour *to) {
    return to->text[0] && is_same(from, to);
}

static const char *colour_change(const PenColour *from, const PenColour *to, const char *own) {
    return is_same(from, to) ? "" : to->text[0] ? to->text : own;
}

// A VT100 cannot turn one style off, but then it has no colour to lose by a reset.
static bool is_best_reset(const Pen *from, const Pen *to) {
    const bool loses = (from->bold && !to->bold) || (from->reverse && !to->reverse) ||
                       (from->foreground.text[0] && !to->foreground.text[0]) ||
                       (from->background.text[0] && !to->background.text[0]);
    return loses && !keeps(&from->foreground, &to->foreground) &&
           !keeps(&from->background, &to->background);
}

static void send_pen(Pen *sent, const Pen *to, Bytes *out) {
    if (memcmp(sent, to, sizeof *to) == 0)
        return;
    const bool resets = is_best_reset(sent, to);
    const Pen from = resets ? (Pen){0} : *sent;
    const char *const changes[] = {
        resets ? "0" : "",
        to->bold == from.bold ? "" : (to->bold ? "1" : "22"),
        to->reverse == from.reverse ? "" : (to->reverse ? "7" : "27"),
        colour_change(&from.foreground, &to->foreground, "39"),
        colour_change(&from.background, &to->background, "49"),
    };
    const char *before = CSI;
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        if (!*changes[i])
            continue;
        bytes_add(out, before);
        bytes_add(out, changes[i]);
        before = ";";
    }
    bytes_push(out, 'm');
    *sent = *to;
}

// Of the pen, only the background and reverse video show in a blank.
static void send_pen_for_blanks(SgrFilter *filter, Bytes *out) {
    Pen pen = filter->wanted;
    if (!pen.reverse && !filter->sent.reverse) {
        pen.bold = filter->sent.bold;
        pen.foreground = filter->sent.foreground;
    }
    send_pen(&filter->sent, &pen, out);
}

static void repeat(Bytes *out, const char *text, int count) {
    for (int i = 0; i < count; i++)
        bytes_add(out, text);
}

// Returns what follows the sequence. ncurses scrolls from the edge of the region, where a line feed
// or a reverse one does the same.
static const char *take_sequence(SgrFilter *filter, const char *start, Bytes *out) {
    const char *numbers = start + strlen(CSI), *final = numbers;
    while (*final >= '0' && *final <= '?')
        final++;
    if (*final == 'm') {
        change_pen(&filter->wanted, numbers);
    } else if (*final == '{') {
        spell_colour(&filter->wanted.foreground, '3', number_at(numbers));
    } else if (*final == '}') {
        spell_colour(&filter->wanted.background, '4', number_at(numbers));
    } else if (*final == 'b' && out->count > 0) {
        repeat(out, (const char[]){out->items[out->count - 1], '\0'}, number_at(numbers));
    } else {
        const bool only_moves = *final && strchr("ABCDGHd", *final);
        if (!only_moves)
            send_pen_for_blanks(filter, out);
        if (*final == 'S' || *final == 'T')
            repeat(out, *final == 'S' ? "\n" : "\033M", number_at(numbers));
        else
            bytes_add_part(out, start, (size_t)(final - start) + (*final != '\0'));
    }
    return final + (*final != '\0');
}

void sgr_filter_run(SgrFilter *filter, const char *raw, Bytes *out) {
    while (*raw) {
        if (raw[0] == CSI[0] && raw[1] == CSI[1]) {
            raw = take_sequence(filter, raw, out);
        } else if (raw[0] == CODE_ESCAPE && strncmp(raw, ASCII_SET, strlen(ASCII_SET)) == 0) {
            raw += strlen(ASCII_SET);
        } else if (*raw == SHIFT_IN) {
            raw++;
        } else {
            if ((unsigned char)*raw > ' ')
                send_pen(&filter->sent, &filter->wanted, out);
            else if (*raw != '\r' && *raw != '\b')
                send_pen_for_blanks(filter, out);
            if (*raw == CODE_ESCAPE && raw[1])
                bytes_push(out, *raw++);
            bytes_push(out, *raw++);
        }
    }
}
