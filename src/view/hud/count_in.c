#include "view/hud/count_in.h"

enum { HEIGHT = 5, WIDTH = 10 };

static const char *const digits[][HEIGHT] = {
    {"   ###    ", "  ####    ", "    ##    ", "    ##    ", "  ######  "},
    {"  ######  ", "      ##  ", "  ######  ", "  ##      ", "  ######  "},
    {"  ######  ", "      ##  ", "   #####  ", "      ##  ", "  ######  "},
};

static bool covers_hero(const Canvas *canvas, int left, int top) {
    for (int row = top - 1; row <= top + HEIGHT; row++)
        for (int column = left - 4; column < left + WIDTH + 4; column++)
            if (canvas_at(canvas, column, row).glyph == '@')
                return true;
    return false;
}

void count_in_draw(int number, Canvas *canvas) {
    if (canvas->columns < CANVAS_MIN_COLUMNS || canvas->rows < CANVAS_MIN_ROWS)
        return;
    const int left = (canvas->columns - WIDTH) / 2;
    const int top = covers_hero(canvas, left, 2) ? canvas->rows - 2 - HEIGHT : 2;
    for (int row = 0; row < HEIGHT; row++) {
        for (int column = 0; column < WIDTH; column++) {
            const bool is_lit = digits[number - 1][row][column] == '#';
            canvas_put(canvas, left + column, top + row,
                       is_lit ? (canvas->glyphs != GLYPHS_ASCII ? 0x2588 : '#') : ' ',
                       ink(COLOUR_ORANGE, STYLE_BOLD));
        }
    }
}
