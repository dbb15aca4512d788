// A frame as a grid of character cells. It knows no terminal, and ignores what falls outside it.
#ifndef KIRIMAI_CANVAS_CANVAS_H
#define KIRIMAI_CANVAS_CANVAS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/bytes.h"
#include "canvas/look.h"

// The game and its menus fit from the smallest size up. A larger terminal than the largest is
// only partly used.
enum { CANVAS_MIN_COLUMNS = 60, CANVAS_MIN_ROWS = 20, CANVAS_MAX_SIDE = 1000 };

// The colours of the plain look. The terminal picks shades that read on both a dark and a light
// background.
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

// A colour of the lit look, in both palettes at once: 0xRRGGBB, and above that the index (16 to
// 255) that stands for it among 256 colours. The index is chosen for the colour's role, since the
// nearest one would turn a dark red to grey.
typedef uint32_t Tint;
#define TINT(rgb, index) ((Tint)(index) << 24 | (Tint)(rgb))
#define NO_TINT ((Tint)0)

static inline uint32_t tint_rgb(Tint tint) {
    return tint & 0xFFFFFF;
}

static inline int tint_index(Tint tint) {
    return (int)(tint >> 24);
}

enum { STYLE_BOLD = 1 << 0, STYLE_REVERSE = 1 << 1 };

// How a character is written. A cell of a plain canvas has a colour and no tints. A cell of a lit
// one has both tints and is never reversed.
typedef struct {
    uint16_t colour, style; // so wide that there is no padding, and cells compare as bytes
    Tint foreground, background;
} Ink;

// In place of a glyph: the cell is the right half of the wide character before it.
enum { GLYPH_CONTINUED = 0 };

// One place on the screen.
typedef struct {
    uint32_t glyph; // a printable character, or GLYPH_CONTINUED
    Ink ink;
    uint32_t accent; // a combining character that goes on the glyph, or 0
} Cell;

// Cells of one row that the mouse can click.
typedef struct {
    int column, row, width;
    KeyCode key; // that a click stands for
    int choice;  // the row of a menu that pointing here chooses, from 1, or 0...
    int line;    // ...and which of those in view that is, from 1
} Hotspot;

enum { CANVAS_MAX_HOTSPOTS = 176 };

// Where the terminal's cursor rests, which screen readers and magnifiers follow. With all zeros, it
// is hidden wherever drawing leaves it.
typedef struct {
    int column, row;
    bool is_placed, is_shown;
} Cursor;

// All zeros is an empty canvas.
typedef struct {
    Cell *cells;
    int columns, rows;
    bool unicode; // without it, every glyph is 7-bit
    bool lit;
    Glyphs glyphs;  // for frames, bars and large letters
    int tick_width; // how many cells "tick N" takes at the end of the bottom line, or 0
    Cursor cursor;
    Hotspot hotspots[CANVAS_MAX_HOTSPOTS];
    int hotspot_count;
} Canvas;

// Adds its text in UTF-8, which is nothing for the right half of a wide character.
void cell_write(Cell cell, Bytes *out);

// It serves both looks: a lit canvas gives the colour its tint, and keeps the cell's background.
static inline Ink ink(Colour colour, int style) {
    return (Ink){(uint16_t)colour, (uint16_t)style, NO_TINT, NO_TINT};
}

// A colour of the plain look among 256, or -1 for the terminal's own.
int colour_shade(Colour colour);
// What a colour of the plain look becomes in the lit one.
Tint colour_tint(Colour colour);
// The background of a blank cell of a lit canvas.
#define TINT_BLANK TINT(0x0B0B12, 232)

// Leaves the canvas blank. Out of memory, it returns false and leaves it as it was.
bool canvas_resize(Canvas *canvas, int columns, int rows);
void canvas_fini(Canvas *canvas);
static inline bool canvas_is_too_small(const Canvas *canvas) {
    return canvas->columns < CANVAS_MIN_COLUMNS || canvas->rows < CANVAS_MIN_ROWS;
}

// Starts a blank frame in this look.
void canvas_begin(Canvas *canvas, const Look *look);
// A blank, outside the canvas.
Cell canvas_at(const Canvas *canvas, int column, int row);

// It lies over those that were added before.
void canvas_add_hotspot(Canvas *canvas, Hotspot hotspot);
// All zeros where there is none.
Hotspot canvas_hotspot_at(const Canvas *canvas, int column, int row);

// Returns how many cells the glyph took. One that might not show becomes '?'.
int canvas_put(Canvas *canvas, int column, int row, uint32_t glyph, Ink pen);
void canvas_fill(Canvas *canvas, int column, int row, int width, uint32_t glyph, Ink pen);
// Writes UTF-8, and returns the column after it.
int canvas_text(Canvas *canvas, int column, int row, const char *text, Ink pen);
// The same, but it stops before the column `end`.
int canvas_text_until(Canvas *canvas, int column, int row, int end, const char *text, Ink pen);
void canvas_text_centred(Canvas *canvas, int row, const char *text, Ink pen);
// How many cells the text takes on this canvas.
int canvas_text_width(const Canvas *canvas, const char *text);

#endif
