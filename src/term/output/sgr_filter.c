#include "term/output/sgr_filter.h"

#include <string.h>

#include "term/input/sequences.h"

// Both leave the line-drawing set, which is never entered.
#define ASCII_SET "\033(B"
enum { SHIFT_IN = 0x0F };

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static int number_at(const char *text) {
    int number = 0;
    for (; is_digit(*text) && number < 1 << 24; text++)
        number = number * 10 + (*text - '0');
    return number;
}

// Moves on to the next parameter, or to NULL after the last.
static int take_parameter(const char **at) {
    if (!*at)
        return 0;
    const int number = number_at(*at);
    *at += strspn(*at, "0123456789");
    *at = **at == ';' || **at == ':' ? *at + 1 : NULL;
    return number;
}

// An entry's own colours come by index only, since terminfo_start takes no more than 256 from it.
static int take_colour(int number, const char **at) {
    enum { EXTENDED = 8, OWN = 9, FIRST_BRIGHT = 90 };
    if (number % 10 == OWN)
        return TERMINALS_OWN;
    if (number % 10 != EXTENDED)
        return number % 10 + (number >= FIRST_BRIGHT ? 8 : 0);
    take_parameter(at);
    return take_parameter(at);
}

// `numbers` is what follows the CSI of a sequence that ends in m.
static void read_pen(Pen *pen, const char *numbers) {
    while (numbers) {
        const int number = take_parameter(&numbers);
        if (number == 0)
            *pen = PLAIN_PEN;
        else if (number / 10 == 3 || number / 10 == 9)
            pen->foreground = take_colour(number, &numbers);
        else if (number / 10 == 4 || number / 10 == 10)
            pen->background = take_colour(number, &numbers);
        pen->bold = number == 1 || (pen->bold && number != 22);
        pen->reverse = number == 7 || (pen->reverse && number != 27);
    }
}

// Of the pen, only the background and reverse video show in a blank.
static void send_pen_for_blanks(SgrFilter *filter, Bytes *out) {
    Pen pen = filter->wanted;
    if (!pen.reverse && !filter->sent.reverse) {
        pen.bold = filter->sent.bold;
        pen.foreground = filter->sent.foreground;
    }
    pen_change(&filter->sent, pen, SGR_SHORT, out);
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
        read_pen(&filter->wanted, numbers);
    } else if (*final == '{') {
        filter->wanted.foreground = number_at(numbers);
    } else if (*final == '}') {
        filter->wanted.background = number_at(numbers);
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
                pen_change(&filter->sent, filter->wanted, SGR_SHORT, out);
            else if (*raw != '\r' && *raw != '\b')
                send_pen_for_blanks(filter, out);
            if (*raw == CODE_ESCAPE && raw[1])
                bytes_push(out, *raw++);
            bytes_push(out, *raw++);
        }
    }
}
