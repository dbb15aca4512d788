#include "term/output/sgr_filter.h"

#include <stdio.h>
#include <string.h>

#include "term/input/sequences.h"

// Both leave the line-drawing set, which is never entered.
#define ASCII_SET "\033(B"
enum { SHIFT_IN = 0x0F, EXTENDED_COLOUR = 38, PLAIN_COLOUR = 39 };

// `numbers` is what follows the CSI of a sequence that ends in m.
static void change_pen(Pen *pen, const char *numbers) {
    for (const char *end = ""; *end != 'm'; numbers = end + 1) {
        const long number = strtol(numbers, NULL, 10);
        end = numbers + strcspn(numbers, number == EXTENDED_COLOUR ? "m" : ";m");
        if (number == 0)
            *pen = (Pen){0};
        pen->bold = number == 1 || (pen->bold && number != 22);
        pen->reverse = number == 7 || (pen->reverse && number != 27);
        if (number / 10 == 3 || number / 10 == 9)
            snprintf(pen->colour, sizeof pen->colour, "%.*s",
                     number == PLAIN_COLOUR ? 0 : (int)(end - numbers), numbers);
    }
}

// A VT100 cannot turn one style off, but then it has no colour to lose by a reset.
static void send_pen(SgrFilter *filter, Bytes *out) {
    const Pen *to = &filter->wanted;
    Pen from = filter->sent;
    const bool loses = (from.bold && !to->bold) || (from.reverse && !to->reverse) ||
                       (from.colour[0] && !to->colour[0]);
    const bool resets = loses && (!to->colour[0] || strcmp(from.colour, to->colour) != 0);
    if (resets)
        from = (Pen){0};
    const char *const changes[] = {
        resets ? "0" : "",
        to->bold == from.bold ? "" : (to->bold ? "1" : "22"),
        to->reverse == from.reverse ? "" : (to->reverse ? "7" : "27"),
        strcmp(from.colour, to->colour) == 0 ? "" : to->colour,
    };
    bool begun = false;
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        if (!*changes[i])
            continue;
        bytes_add(out, begun ? ";" : CSI);
        bytes_add(out, changes[i]);
        begun = true;
    }
    bytes_add(out, begun ? "m" : "");
    filter->sent = *to;
}

// Of the pen, only reverse video shows in a blank.
static void send_pen_for_blanks(SgrFilter *filter, Bytes *out) {
    if (filter->wanted.reverse || filter->sent.reverse)
        send_pen(filter, out);
}

static void repeat(Bytes *out, const char *text, long count) {
    for (long i = 0; i < count; i++)
        bytes_add(out, text);
}

// Returns what follows the sequence. ncurses scrolls from the edge of the region, where a line feed
// or a reverse one does the same.
static const char *take_sequence(SgrFilter *filter, const char *start, Bytes *out) {
    const char *numbers = start + strlen(CSI);
    const char *final = numbers + strspn(numbers, "0123456789:;?");
    const long count = strtol(numbers, NULL, 10);
    if (*final == 'm') {
        change_pen(&filter->wanted, numbers);
    } else if (*final == 'b' && out->count > 0) {
        repeat(out, (const char[]){out->items[out->count - 1], '\0'}, count);
    } else {
        send_pen_for_blanks(filter, out);
        if (*final == 'S' || *final == 'T')
            repeat(out, *final == 'S' ? "\n" : "\033M", count);
        else
            bytes_add_part(out, start, (size_t)(final - start) + (*final != '\0'));
    }
    return final + (*final != '\0');
}

void sgr_filter_run(SgrFilter *filter, const char *raw, Bytes *out) {
    while (*raw) {
        if (strncmp(raw, CSI, strlen(CSI)) == 0) {
            raw = take_sequence(filter, raw, out);
        } else if (strncmp(raw, ASCII_SET, strlen(ASCII_SET)) == 0) {
            raw += strlen(ASCII_SET);
        } else if (*raw == SHIFT_IN) {
            raw++;
        } else {
            if ((unsigned char)*raw > ' ')
                send_pen(filter, out);
            else
                send_pen_for_blanks(filter, out);
            const size_t length = *raw == CODE_ESCAPE && raw[1] ? 2 : 1;
            bytes_add_part(out, raw, length);
            raw += length;
        }
    }
}
