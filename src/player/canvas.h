// A frame as a grid of character cells. It knows no terminal, and ignores what falls outside it.
#ifndef KIRIMAI_PLAYER_CANVAS_H
#define KIRIMAI_PLAYER_CANVAS_H

#include <stdbool.h>
#include <stdint.h>

// The game and its menus fit from the smallest size up. A larger terminal than the largest is
// only partly used.
enum { CANVAS_MIN_COLUMNS = 60, CANVAS_MIN_ROWS = 20, CANVAS_MAX_SIDE = 1000 };

// The terminal picks shades that read on both a dark and a light background.
typedef enum {
    COLOUR_PLAIN,
    COLOUR_GREY,
    COLOUR_RED,
    COLOUR_ORANGE,
    COLOUR_YELLOW,
    COLOUR_GREEN,
    COLOUR_CYAN,
    COLOUR_BLUE,
    COLOUR_MAGENTA,
    COLOUR_COUNT,
} Colour;

enum { STYLE_BOLD = 1 << 0, STYLE_REVERSE = 1 << 1 };

typedef struct {
    uint8_t colour, style;
} Ink;

typedef struct {
    uint32_t glyph; // a printable character, one column wide
    Ink ink;
} Cell;

// All zeros is an empty canvas.
typedef struct {
    Cell *cells;
    int columns, rows;
    bool unicode; // without it, every glyph is 7-bit
} Canvas;

static inline Ink ink(Colour colour, int style) {
    return (Ink){(uint8_t)colour, (uint8_t)style};
}

// Leaves the canvas blank. Out of memory, it returns false and leaves it as it was.
bool canvas_resize(Canvas *canvas, int columns, int rows);
void canvas_fini(Canvas *canvas);
void canvas_clear(Canvas *canvas);
// A blank, outside the canvas.
Cell canvas_at(const Canvas *canvas, int column, int row);
// A glyph that might not show as one plain cell becomes '?'.
void canvas_put(Canvas *canvas, int column, int row, uint32_t glyph, Ink pen);
void canvas_fill(Canvas *canvas, int column, int row, int width, uint32_t glyph, Ink pen);
// Writes UTF-8, a cell for each character, and returns the column after it.
int canvas_text(Canvas *canvas, int column, int row, const char *text, Ink pen);
void canvas_text_centred(Canvas *canvas, int row, const char *text, Ink pen);

#endif
