#include "view/hud/banner.h"

#include <stddef.h>
#include <string.h>

#include "base/scalar.h"
#include "view/raster/tint.h"

enum { HEIGHT = 5, LARGEST = 3 };

// The five rows of each letter, one after the other.
// clang-format off
static const char *const font['Z' - 'A' + 1] = {
    ".##." "#..#" "####" "#..#" "#..#",  "###." "#..#" "###." "#..#" "###.",
    ".###" "#..." "#..." "#..." ".###",  "###." "#..#" "#..#" "#..#" "###.",
    "####" "#..." "###." "#..." "####",  "####" "#..." "###." "#..." "#...",
    ".###" "#..." "#.##" "#..#" ".###",  "#..#" "#..#" "####" "#..#" "#..#",
    "###" ".#." ".#." ".#." "###",                 "..#" "..#" "..#" "..#" "##.",
    "#..#" "#.#." "##.." "#.#." "#..#",  "#.." "#.." "#.." "#.." "###",
    "#...#" "##.##" "#.#.#" "#...#" "#...#",  "#..#" "##.#" "#.##" "#..#" "#..#",
    ".##." "#..#" "#..#" "#..#" ".##.",  "###." "#..#" "###." "#..." "#...",
    ".##." "#..#" "#..#" "#.#." ".#.#",  "###." "#..#" "###." "#.#." "#..#",
    ".###" "#..." ".##." "...#" "###.",  "###" ".#." ".#." ".#." ".#.",
    "#..#" "#..#" "#..#" "#..#" ".##.",  "#...#" "#...#" "#...#" ".#.#." "..#..",
    "#...#" "#...#" "#.#.#" "##.##" "#...#",  "#..#" "#..#" ".##." "#..#" "#..#",
    "#.#" "#.#" "###" ".#." ".#.",       "####" "...#" ".##." "#..." "####"};
// clang-format on

static const char *letter_of(char character) {
    if (character >= 'a' && character <= 'z')
        return font[character - 'a'];
    return character >= 'A' && character <= 'Z' ? font[character - 'A']
           : character == ' '                   ? ".........."
                                                : NULL;
}

// In dots, with one between the letters. -1 if the font lacks a letter.
static int dots_across(const char *word) {
    int dots = -1;
    for (; *word; word++) {
        if (!letter_of(*word))
            return -1;
        dots += (int)strlen(letter_of(*word)) / HEIGHT + 1;
    }
    return dots;
}

// The cells of one dot.
typedef struct {
    int columns, rows;
} Size;

static Size size_for(const Lettering *lettering, const Canvas *canvas, int rows) {
    const int dots = dots_across(lettering->word);
    for (int scale = LARGEST; scale > 0 && dots > 0; scale--)
        if (scale * HEIGHT + lettering->sword <= rows &&
            scale * HEIGHT * 4 <= canvas->rows + 4 * (scale == 1) * HEIGHT &&
            scale * 2 * dots + 4 <= canvas->columns)
            return (Size){2 * scale, scale};
    const bool fits = dots > 0 && HEIGHT + lettering->sword <= rows && dots + 2 <= canvas->columns;
    return (Size){1, fits};
}

int banner_height(const Lettering *lettering, const Canvas *canvas, int rows) {
    const Size size = size_for(lettering, canvas, rows);
    return size.rows == 0 ? 0 : size.rows * HEIGHT + lettering->sword;
}

void darken_cell(Canvas *canvas, int column, int row, float factor) {
    if (!canvas->lit || column < 0 || column >= canvas->columns || row < 0 || row >= canvas->rows)
        return;
    Cell *cell = &canvas->cells[row * canvas->columns + column];
    cell->ink.background = tint_dull(rgb_scaled(cell->ink.background, factor));
    if (cell->glyph != ' ')
        cell->ink.foreground = tint_dull(rgb_scaled(cell->ink.foreground, factor));
}

static void draw_sword(Canvas *canvas, int left, int width, int row) {
    const bool ascii = canvas->glyphs == GLYPHS_ASCII;
    const int blade = canvas_text(canvas, left, row, "oxxxx",
                                  tinted(COLOUR_RED, STYLE_BOLD, TINT(0xE0483C, 167)));
    canvas_text(canvas, blade, row, "[]", tinted(COLOUR_YELLOW, STYLE_BOLD, TINT_GOLD));
    const int length = left + width - blade - 2;
    for (int i = 0; i < length; i++) {
        const int step = i * 6 / length;
        const uint32_t shine = rgb_mix(0x7C8CA8, 0xFFFFFF, (float)step / 5);
        const uint32_t glyph = i == length - 1 ? '>'
                               : ascii         ? (i < length - 5 ? '=' : '-')
                                               : 0x2501;
        canvas_put(canvas, blade + 2 + i, row, glyph,
                   tinted(COLOUR_PLAIN, STYLE_BOLD, tint_dull(shine)));
    }
}

// A run of dots. In the lit look it is solid, and casts a shadow to the right and below.
static void draw_run(Canvas *canvas, int column, int row, int width, Ink pen) {
    const bool ascii = canvas->glyphs == GLYPHS_ASCII;
    if (!canvas->lit) {
        canvas_fill(canvas, column, row, width, ascii ? '#' : 0x2588, pen);
        return;
    }
    const Tint tint = pen.foreground;
    const Ink shadow = tinted(COLOUR_PLAIN, 0, tint_darker(tint, 0.42F));
    canvas_fill(canvas, column, row, width, ascii ? '/' : ' ',
                (Ink){.foreground = tint_lighter(tint, 0.22F), .background = tint});
    canvas_put(canvas, column + width, row, ascii ? '|' : 0x258C, shadow);
    canvas_fill(canvas, column, row + 1, width, ascii ? '"' : 0x2594, shadow);
}

static void draw_row(const char *word, int dot_row, Size size, Canvas *canvas, int column, int row,
                     Ink pen) {
    for (; *word; word++) {
        const int width = (int)strlen(letter_of(*word)) / HEIGHT;
        const char *dots = letter_of(*word) + (ptrdiff_t)dot_row * width;
        for (int i = 0; i < width; i++) {
            const int run = int_min((int)strspn(dots + i, "#"), width - i);
            if (run > 0)
                draw_run(canvas, column + i * size.columns, row, run * size.columns, pen);
            i += run;
        }
        column += (width + 1) * size.columns;
    }
}

void banner_draw(const Lettering *lettering, Canvas *canvas, int top, int rows) {
    const Size size = size_for(lettering, canvas, rows);
    const int height = size.rows * HEIGHT, width = dots_across(lettering->word) * size.columns;
    const int left = (canvas->columns - width) / 2;
    if (size.rows == 0)
        return;
    for (int row = top; row < top + height + lettering->sword; row++) {
        canvas_fill(canvas, left - 2, row, width + 4, ' ',
                    (Ink){.background = TINT(0x16161E, 233)});
        for (int column = 0; column < canvas->columns; column++)
            darken_cell(canvas, column, row, 0.4F);
    }
    for (int row = 0; row < height; row++) {
        const uint32_t rgb =
            rgb_mix(lettering->top, lettering->bottom, (float)row / (float)(height - 1));
        draw_row(lettering->word, row / size.rows, size, canvas, left, top + row,
                 tinted(lettering->colour, STYLE_BOLD, tint_vivid(rgb)));
    }
    if (lettering->sword)
        draw_sword(canvas, left - 1, width + 2, top + height);
}
