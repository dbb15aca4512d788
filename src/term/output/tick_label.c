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

void tick_label_write(TickLabel label, const Canvas *canvas, ColourDepth depth, Bytes *out) {
    if (label.length == 0)
        return;
    char start[64];
    snprintf(start, sizeof start, SAVE_CURSOR CSI "%d;%dH" WRAP_OFF SGR_RESET, canvas->rows,
             label.column + 1);
    bytes_add(out, start);
    const Ink ink = canvas_at(canvas, label.column, canvas->rows - 1).ink;
    pen_change(&PLAIN_PEN, pen_from_ink(ink, depth), SGR_SHORT, out);
    for (int i = 0; i < label.length; i++)
        bytes_push(out, (char)glyph_at(canvas, label.column + i));
    bytes_add(out, WRAP_ON RESTORE_CURSOR);
}
