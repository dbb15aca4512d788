#include "term/output/tick_label.h"

#include <stdio.h>

#include "term/input/sequences.h"

static const char word[] = "tick ";
enum { WORD_LENGTH = sizeof word - 1 };

static uint32_t glyph_at(const Canvas *canvas, int column) {
    return canvas_at(canvas, column, canvas->rows - 1).glyph;
}

TickLabel tick_label_find(const Canvas *canvas) {
    int end = canvas->columns;
    while (end > 0 && glyph_at(canvas, end - 1) == ' ')
        end--;
    int start = end;
    while (glyph_at(canvas, start - 1) >= '0' && glyph_at(canvas, start - 1) <= '9')
        start--;
    for (int i = WORD_LENGTH - 1; i >= 0; i--)
        if (glyph_at(canvas, --start) != (uint32_t)word[i])
            return (TickLabel){0};
    return (TickLabel){start, end - start};
}

int tick_label_space(TickLabel label) {
    return label.length > 0 ? label.column + WORD_LENGTH - 1 : -1;
}

static void add_colour(Bytes *out, char layer, int colour) {
    char text[32] = "";
    if (colour >= FIRST_DIRECT_COLOUR)
        snprintf(text, sizeof text, ";%c8;2;%d;%d;%d", layer, colour >> 16, colour >> 8 & 0xFF,
                 colour & 0xFF);
    else if (colour != TERMINALS_OWN)
        snprintf(text, sizeof text, colour < 8 ? ";%c%d" : ";%c8;5;%d", layer, colour);
    bytes_add(out, text);
}

void tick_label_write(TickLabel label, const Canvas *canvas, ColourDepth depth, Bytes *out) {
    if (label.length == 0)
        return;
    const Paint paint =
        paint_from_ink(canvas_at(canvas, label.column, canvas->rows - 1).ink, depth);
    char start[64];
    snprintf(start, sizeof start, SAVE_CURSOR CSI "%d;%dH" WRAP_OFF CSI "0%s%s", canvas->rows,
             label.column + 1, paint.bold ? ";1" : "", paint.reverse ? ";7" : "");
    bytes_add(out, start);
    add_colour(out, '3', paint.foreground);
    add_colour(out, '4', paint.background);
    bytes_push(out, 'm');
    for (int i = 0; i < label.length; i++)
        bytes_push(out, (char)glyph_at(canvas, label.column + i));
    bytes_add(out, WRAP_ON RESTORE_CURSOR);
}
