#include "term/output/tick_label.h"

#include <stdio.h>

#include "term/input/sequences.h"

int tick_label_column(const Canvas *canvas) {
    const bool fits = canvas->tick_width > 0 && canvas->tick_width <= canvas->columns;
    return fits ? canvas->columns - canvas->tick_width : -1;
}

void tick_label_write(const Canvas *canvas, ColourDepth depth, Bytes *out) {
    const int first = tick_label_column(canvas);
    char start[64];
    snprintf(start, sizeof start, SAVE_CURSOR CSI "%d;%dH" WRAP_OFF SGR_RESET, canvas->rows,
             first + 1);
    bytes_add(out, start);
    Pen pen = PLAIN_PEN;
    for (int column = first; column < canvas->columns; column++) {
        const Cell cell = canvas_at(canvas, column, canvas->rows - 1);
        pen_change(&pen, pen_from_ink(cell.ink, depth), SGR_SHORT, out);
        cell_write(cell, out);
    }
    bytes_add(out, WRAP_ON RESTORE_CURSOR);
}
