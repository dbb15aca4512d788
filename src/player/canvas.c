#include "player/canvas.h"

#include <stdlib.h>

#include "base/scalar.h"
#include "base/text.h"

static const Cell blank = {' ', {COLOUR_PLAIN, 0}};

bool canvas_resize(Canvas *canvas, int columns, int rows) {
    columns = int_clamp(columns, 1, CANVAS_MAX_SIDE);
    rows = int_clamp(rows, 1, CANVAS_MAX_SIDE);
    Cell *cells = realloc(canvas->cells, (size_t)columns * (size_t)rows * sizeof *cells);
    if (!cells)
        return false;
    canvas->cells = cells;
    canvas->columns = columns;
    canvas->rows = rows;
    canvas_clear(canvas);
    return true;
}

void canvas_fini(Canvas *canvas) {
    free(canvas->cells);
    *canvas = (Canvas){0};
}

void canvas_clear(Canvas *canvas) {
    const int count = canvas->columns * canvas->rows;
    for (int i = 0; i < count; i++)
        canvas->cells[i] = blank;
}

static bool canvas_holds(const Canvas *canvas, int column, int row) {
    return column >= 0 && column < canvas->columns && row >= 0 && row < canvas->rows;
}

Cell canvas_at(const Canvas *canvas, int column, int row) {
    return canvas_holds(canvas, column, row) ? canvas->cells[row * canvas->columns + column]
                                             : blank;
}

// A list, not wcwidth(), so that a frame is the same in every locale.
static bool is_narrow(uint32_t glyph) {
    const bool latin = glyph >= 0xA1 && glyph <= 0x24F && glyph != 0xAD;
    const bool greek = glyph >= 0x391 && glyph <= 0x3C9 && glyph != 0x3A2;
    const bool cyrillic = glyph >= 0x400 && glyph <= 0x45F;
    const bool lines_and_blocks = glyph >= 0x2500 && glyph <= 0x259F;
    return latin || greek || cyrillic || lines_and_blocks;
}

void canvas_put(Canvas *canvas, int column, int row, uint32_t glyph, Ink pen) {
    if (!canvas_holds(canvas, column, row))
        return;
    const bool shows = (glyph >= ' ' && glyph <= '~') || (canvas->unicode && is_narrow(glyph));
    // A space has no colour to send.
    const bool empty = glyph == ' ' && !(pen.style & STYLE_REVERSE);
    canvas->cells[row * canvas->columns + column] =
        empty ? blank : (Cell){shows ? glyph : '?', pen};
}

void canvas_fill(Canvas *canvas, int column, int row, int width, uint32_t glyph, Ink pen) {
    for (int i = 0; i < width; i++)
        canvas_put(canvas, column + i, row, glyph, pen);
}

int canvas_text(Canvas *canvas, int column, int row, const char *text, Ink pen) {
    while (*text)
        canvas_put(canvas, column++, row, utf8_next(&text), pen);
    return column;
}

void canvas_text_centred(Canvas *canvas, int row, const char *text, Ink pen) {
    canvas_text(canvas, int_max(0, (canvas->columns - (int)utf8_length(text)) / 2), row, text, pen);
}
