#include "view/hud/line.h"

#include <stdio.h>

#include "base/text.h"
#include "view/raster/tint.h"

Line line_begin(Canvas *canvas, int row) {
    canvas_fill(canvas, 0, row, canvas->columns, ' ', on_panel(COLOUR_PLAIN, 0));
    return (Line){canvas, 0, row, canvas->columns};
}

bool line_add_text(Line *line, Ink pen, const char *text) {
    if (line->column + canvas_text_width(line->canvas, text) > line->end)
        return false;
    pen.background = pen.background ? pen.background : TINT_PANEL;
    line->column = canvas_text(line->canvas, line->column, line->row, text, pen);
    return true;
}

bool line_add(Line *line, Ink pen, const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return line_add_text(line, pen, text);
}

static int cells_for(float health, int most, int width) {
    return -float_floor(-health * (float)width / (float)most);
}

static void put_plain(const Line *line, bool full, bool draining, Ink pen) {
    const uint32_t block = line->canvas->glyphs == GLYPHS_ASCII ? '#' : 0x2588;
    canvas_put(line->canvas, line->column, line->row,
               full       ? block
               : draining ? '='
                          : '.',
               full ? ink((Colour)pen.colour, 0) : ink(draining ? COLOUR_RED : COLOUR_GREY, 0));
}

void line_add_bar(Line *line, const Health *health, float shown, int width, int parts, Ink pen) {
    const int full = cells_for((float)health->now, health->most, width);
    const int draining = cells_for(shown, health->most, width);
    const bool lit = line->canvas->lit;
    line_add_text(line, ink(COLOUR_PLAIN, 0), lit ? " " : "[");
    for (int i = 0; i < width; i++, line->column++) {
        if (!lit) {
            put_plain(line, i < full, i < draining, pen);
            continue;
        }
        const int step = i * 5 / width;
        const float light = 0.72F + 0.07F * (float)step;
        const Tint tint = i < full
                              ? TINT(rgb_scaled(ink_tint(pen), light), tint_index(ink_tint(pen)))
                          : i < draining ? TINT_WHITE
                                         : TINT(0x2C2C3C, 236);
        const bool notch = i > 0 && i * parts / width != (i - 1) * parts / width;
        canvas_put(line->canvas, line->column, line->row, notch ? '|' : ' ',
                   (Ink){.foreground = TINT_PANEL, .background = tint});
    }
    line_add_text(line, ink(COLOUR_PLAIN, 0), lit ? " " : "]");
}

int count_lines(const char *text, int width) {
    int count = 0;
    for (char line[1]; text && *text; count++)
        text_take_line(&text, width, line, sizeof line);
    return count;
}
