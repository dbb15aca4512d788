#include "cli/output/screen.h"

#include <stdio.h>

void screen_write(const Canvas *canvas, ColourDepth depth, Bytes *out) {
    Pen pen = PLAIN_PEN;
    for (int row = 0; row < canvas->rows; row++) {
        for (int column = 0; column < canvas->columns; column++) {
            const Cell cell = canvas_at(canvas, column, row);
            if (depth != DEPTH_NONE && cell.glyph != GLYPH_CONTINUED)
                pen_change(&pen, pen_from_ink(cell.ink, depth), SGR_REGULAR, out);
            cell_write(cell, out);
        }
        pen_change(&pen, PLAIN_PEN, SGR_REGULAR, out);
        bytes_push(out, '\n');
    }
}

static bool looks_same(Cell a, Cell b, ColourDepth depth) {
    return a.glyph == b.glyph && a.accent == b.accent &&
           pen_is(pen_from_ink(a.ink, depth), pen_from_ink(b.ink, depth));
}

static void move_cursor(int column, int row, Bytes *out) {
    char text[32];
    snprintf(text, sizeof text, "\033[%d;%dH", row + 1, column + 1);
    bytes_add(out, text);
}

void screen_write_changes(const Canvas *canvas, const Canvas *before, ColourDepth depth,
                          Bytes *out) {
    Pen pen = PLAIN_PEN;
    for (int row = 0; row < canvas->rows; row++) {
        bool cursor_is_here = false;
        for (int column = 0; column < canvas->columns; column++) {
            const Cell cell = canvas_at(canvas, column, row);
            if (cell.glyph == GLYPH_CONTINUED)
                continue;
            const bool changed =
                !before->cells || !looks_same(cell, canvas_at(before, column, row), depth);
            if (changed && !cursor_is_here)
                move_cursor(column, row, out);
            if (changed) {
                pen_change(&pen, pen_from_ink(cell.ink, depth), SGR_REGULAR, out);
                cell_write(cell, out);
            }
            cursor_is_here = changed;
        }
    }
    pen_change(&pen, PLAIN_PEN, SGR_REGULAR, out);
}
