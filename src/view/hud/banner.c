#include "view/hud/banner.h"

#include <stddef.h>
#include <string.h>

#include "base/array.h"
#include "base/scalar.h"
#include "view/looks/theme.h"

enum { HEIGHT = 5 };

// The five rows of each letter and digit, one after the other.
// clang-format off
static const char *const font[26 + 10] = {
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
    "#.#" "#.#" "###" ".#." ".#.",       "####" "...#" ".##." "#..." "####",
    "###" "#.#" "#.#" "#.#" "###",  ".#." "##." ".#." ".#." "###",  "###" "..#" "###" "#.." "###",
    "###" "..#" ".##" "..#" "###",  "#.#" "#.#" "###" "..#" "..#",  "###" "#.." "###" "..#" "###",
    "###" "#.." "###" "#.#" "###",  "###" "..#" "..#" "..#" "..#",  "###" "#.#" "###" "#.#" "###",
    "###" "#.#" "###" "..#" "###"};
// clang-format on

static const char *letter_of(char character) {
    if (character >= 'a' && character <= 'z')
        return font[character - 'a'];
    if (character >= '0' && character <= '9')
        return font[26 + character - '0'];
    return character >= 'A' && character <= 'Z' ? font[character - 'A']
           : character == ' '                   ? ".........."
                                                : NULL;
}

// The cells of one dot. Condensed letters keep the full width only for their upright strokes.
typedef struct {
    int columns, rows;
    bool condensed;
} Size;

static int dot_columns(Size size, int dot, int dots) {
    const bool is_stroke = dot == 0 || dot == dots - 1 || 2 * dot == dots - 1;
    return size.condensed && (!is_stroke || dots == 2) ? 1 : size.columns;
}

// With a dot between the letters. -1 if the font lacks a letter.
static int columns_across(const char *word, Size size) {
    int columns = -size.columns;
    for (; *word; word++, columns += size.columns) {
        if (!letter_of(*word))
            return -1;
        const int dots = (int)strlen(letter_of(*word)) / HEIGHT;
        for (int dot = 0; dot < dots; dot++)
            columns += dot_columns(size, dot, dots);
    }
    return columns;
}

static Size size_for(const Lettering *lettering, const Canvas *canvas, int rows) {
    static const Size sizes[] = {{6, 3, false}, {4, 2, false}, {2, 1, false}, {2, 1, true}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const int height = sizes[i].rows * HEIGHT,
                  width = columns_across(lettering->word, sizes[i]);
        if (width > 0 && width + 4 <= canvas->columns && height + lettering->sword <= rows &&
            (sizes[i].rows == 1 || 4 * height <= canvas->rows))
            return sizes[i];
    }
    return (Size){0};
}

int banner_height(const Lettering *lettering, const Canvas *canvas, int rows) {
    const Size size = size_for(lettering, canvas, rows);
    return size.rows == 0 ? 0 : size.rows * HEIGHT + lettering->sword;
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

static void draw_row(const char *word, int dot_row, Size size, Canvas *canvas, int column, int row,
                     Ink pen) {
    for (; *word; word++, column += size.columns) {
        const int count = (int)strlen(letter_of(*word)) / HEIGHT;
        const char *dots = letter_of(*word) + (ptrdiff_t)dot_row * count;
        for (int i = 0; i < count; column += dot_columns(size, i++, count))
            if (dots[i] == '#')
                theme_of_canvas(canvas)->stroke(canvas, (Spot){column, row},
                                                dot_columns(size, i, count), pen);
    }
}

void banner_draw(const Lettering *lettering, Canvas *canvas, int top, int rows) {
    const Size size = size_for(lettering, canvas, rows);
    const int height = size.rows * HEIGHT, width = columns_across(lettering->word, size);
    const int left = (canvas->columns - width) / 2;
    if (size.rows == 0)
        return;
    const int band = lettering->is_tight ? width + 4 : canvas->columns;
    for (int row = top - theme_of_canvas(canvas)->inset;
         row < top + height + lettering->sword + lettering->rows_under; row++)
        canvas_fill(canvas, (canvas->columns - band) / 2, row, band, ' ',
                    (Ink){.background = TINT_BLACK});
    for (int row = 0; row < height; row++) {
        const uint32_t rgb =
            rgb_mix(lettering->top, lettering->bottom, (float)row / (float)(height - 1));
        draw_row(lettering->word, row / size.rows, size, canvas, left, top + row,
                 tinted(lettering->colour, STYLE_BOLD, tint_vivid(rgb)));
    }
    if (lettering->sword)
        draw_sword(canvas, left - 1, width + 2, top + height);
}
