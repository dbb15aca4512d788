#include "view/hud/news_bar.h"

#include "base/scalar.h"

enum { MARGIN = 1, GAP = 3, LONGEST_BUTTON = 12 };

int news_bar_width(const Canvas *canvas) {
    int end = canvas->columns;
    for (int i = 0; i < canvas->hotspot_count; i++) {
        const Hotspot *spot = &canvas->hotspots[i];
        if (spot->row == canvas->rows - 1 && spot->width > 0 &&
            spot->column >= canvas->columns - LONGEST_BUTTON)
            end = int_min(end, spot->column);
    }
    return int_max(end - 2 * MARGIN, 1);
}

void news_bar_draw(Canvas *canvas, Colour colour, const char *text, const NewsKey keys[2]) {
    const int row = canvas->rows - 1, width = news_bar_width(canvas);
    const Ink pen = ink(colour, STYLE_REVERSE);
    int end = MARGIN + width;
    canvas_fill(canvas, 0, row, width + 2 * MARGIN, ' ', pen);
    canvas_add_hotspot(canvas, (Hotspot){0, row, .width = width + 2 * MARGIN});
    for (int i = 0; i < 2 && keys[i].text[0]; i++)
        end -= GAP + canvas_text_width(canvas, keys[i].text);
    int column = canvas_text_until(canvas, MARGIN, row, end, text, pen);
    for (int i = 0; i < 2 && keys[i].text[0]; i++) {
        const int left = column + GAP;
        column =
            canvas_text(canvas, left, row, keys[i].text, ink(colour, STYLE_REVERSE | STYLE_BOLD));
        canvas_add_hotspot(canvas, (Hotspot){left, row, column - left, .key = keys[i].code});
    }
}
