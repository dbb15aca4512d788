#include "canvas/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"
#include "base/text.h"

Tint colour_tint(Colour colour) {
    static const Tint tints[COLOUR_COUNT] = {
        [COLOUR_PLAIN] = TINT(0xECE8E1, 255),  [COLOUR_GREY] = TINT(0x8F8DA3, 246),
        [COLOUR_RED] = TINT(0xFF6B62, 203),    [COLOUR_ORANGE] = TINT(0xFFA63D, 215),
        [COLOUR_YELLOW] = TINT(0xF7DC5C, 221), [COLOUR_GREEN] = TINT(0x7BDC6E, 113),
        [COLOUR_CYAN] = TINT(0x5CF0F5, 87),    [COLOUR_BLUE] = TINT(0x74A4FF, 75),
        [COLOUR_MAGENTA] = TINT(0xDD86F7, 177)};
    return tints[colour];
}

// Mid-tones, which stand out from black and from white.
int colour_shade(Colour colour) {
    static const int shades[COLOUR_COUNT] = {
        [COLOUR_PLAIN] = -1,   [COLOUR_GREY] = 244,   [COLOUR_RED] = 1,
        [COLOUR_ORANGE] = 166, [COLOUR_YELLOW] = 136, [COLOUR_GREEN] = 34,
        [COLOUR_CYAN] = 37,    [COLOUR_BLUE] = 33,    [COLOUR_MAGENTA] = 5};
    return shades[colour];
}

void cell_write(Cell cell, Bytes *out) {
    char text[UTF8_MAX];
    if (cell.glyph == GLYPH_CONTINUED)
        return;
    bytes_add_part(out, text, utf8_encode(cell.glyph, text));
    if (cell.accent)
        bytes_add_part(out, text, utf8_encode(cell.accent, text));
}

static Cell blank_of(const Canvas *canvas) {
    const Ink lit = {.foreground = colour_tint(COLOUR_PLAIN), .background = TINT_BLANK};
    return (Cell){' ', canvas->lit ? lit : ink(COLOUR_PLAIN, 0), 0};
}

static void canvas_clear(Canvas *canvas) {
    const size_t columns = (size_t)canvas->columns;
    const Cell blank = blank_of(canvas);
    for (size_t column = 0; column < columns; column++)
        canvas->cells[column] = blank;
    for (size_t row = 1; row < (size_t)canvas->rows; row++)
        memcpy(canvas->cells + row * columns, canvas->cells, columns * sizeof blank);
}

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

void canvas_begin(Canvas *canvas, const Look *look) {
    canvas->tick_width = canvas->hotspot_count = 0;
    canvas->cursor = (Cursor){0};
    canvas->unicode = look->unicode || look->glyphs != GLYPHS_ASCII;
    canvas->lit = look->lit;
    canvas->glyphs = look->glyphs;
    canvas_clear(canvas);
}

static bool canvas_holds(const Canvas *canvas, int column, int row) {
    return column >= 0 && column < canvas->columns && row >= 0 && row < canvas->rows;
}

Cell canvas_at(const Canvas *canvas, int column, int row) {
    return canvas_holds(canvas, column, row) ? canvas->cells[row * canvas->columns + column]
                                             : blank_of(canvas);
}

void canvas_add_hotspot(Canvas *canvas, Hotspot hotspot) {
    if (canvas->hotspot_count < CANVAS_MAX_HOTSPOTS)
        canvas->hotspots[canvas->hotspot_count++] = hotspot;
}

Hotspot canvas_hotspot_at(const Canvas *canvas, int column, int row) {
    for (int i = canvas->hotspot_count; i-- > 0;) {
        const Hotspot *spot = &canvas->hotspots[i];
        if (row == spot->row && column >= spot->column && column < spot->column + spot->width)
            return *spot;
    }
    return (Hotspot){0};
}

static bool is_printable_ascii(uint32_t glyph) {
    return glyph >= ' ' && glyph <= '~';
}

// In cells, or -1 for a character that the canvas cannot show.
static int width_of(const Canvas *canvas, uint32_t glyph) {
    if (is_printable_ascii(glyph))
        return 1;
    return canvas->unicode ? character_width(glyph) : -1;
}

// A space has no colour of its own to send.
static inline void set_ink(Ink *own, const Canvas *canvas, Ink pen, bool is_space) {
    const bool reversed = pen.style & STYLE_REVERSE, is_blank = is_space && !reversed;
    own->colour = is_blank || canvas->lit ? COLOUR_PLAIN : pen.colour;
    own->style = is_blank ? 0 : canvas->lit ? pen.style & STYLE_BOLD : pen.style;
    if (!canvas->lit)
        return;
    const Tint tint = pen.foreground ? pen.foreground : colour_tint((Colour)pen.colour);
    own->foreground = is_space ? colour_tint(COLOUR_PLAIN) : reversed ? TINT_BLANK : tint;
    own->background = reversed ? tint : pen.background ? pen.background : own->background;
}

// Half of a wide character cannot be shown, so the half that is not written over becomes a space.
static inline void set_cell(Canvas *canvas, int column, int row, uint32_t glyph, Ink pen) {
    Cell *cell = &canvas->cells[row * canvas->columns + column];
    if (cell->glyph == GLYPH_CONTINUED && column > 0)
        cell[-1] = (Cell){' ', cell[-1].ink, 0};
    if (column + 1 < canvas->columns && cell[1].glyph == GLYPH_CONTINUED)
        cell[1].glyph = ' ';
    cell->glyph = glyph;
    cell->accent = 0;
    set_ink(&cell->ink, canvas, pen, glyph == ' ');
}

static void add_accent(Canvas *canvas, int column, int row, uint32_t accent) {
    column -= canvas_at(canvas, column, row).glyph == GLYPH_CONTINUED;
    if (canvas_holds(canvas, column, row) && !canvas_at(canvas, column, row).accent)
        canvas->cells[row * canvas->columns + column].accent = accent;
}

static int put_any(Canvas *canvas, int column, int row, uint32_t glyph, Ink pen) {
    const int width = width_of(canvas, glyph);
    if (width == 0) {
        add_accent(canvas, column - 1, row, glyph);
    } else if (width == 2 && canvas_holds(canvas, column, row) && column + 1 < canvas->columns) {
        set_cell(canvas, column + 1, row, ' ', pen);
        set_cell(canvas, column, row, glyph, pen);
        Cell *cell = &canvas->cells[row * canvas->columns + column];
        cell[1] = (Cell){GLYPH_CONTINUED, cell->ink, 0};
    } else if (canvas_holds(canvas, column, row)) {
        set_cell(canvas, column, row, width == 1 ? glyph : width == 2 ? ' ' : '?', pen);
    }
    return abs(width);
}

// Nearly all that is drawn takes the short way, which is small enough to be part of each loop.
static inline int put(Canvas *canvas, int column, int row, uint32_t glyph, Ink pen) {
    if (!is_printable_ascii(glyph) || !canvas_holds(canvas, column, row))
        return put_any(canvas, column, row, glyph, pen);
    set_cell(canvas, column, row, glyph, pen);
    return 1;
}

static uint32_t next_glyph(const char **text) {
    return (unsigned char)**text < 0x80 ? (uint32_t) * (*text)++ : utf8_next(text);
}

int canvas_put(Canvas *canvas, int column, int row, uint32_t glyph, Ink pen) {
    return put(canvas, column, row, glyph, pen);
}

void canvas_fill(Canvas *canvas, int column, int row, int width, uint32_t glyph, Ink pen) {
    for (int i = 0; i < width; i++)
        put(canvas, column + i, row, glyph, pen);
}

int canvas_text(Canvas *canvas, int column, int row, const char *text, Ink pen) {
    while (*text)
        column += put(canvas, column, row, next_glyph(&text), pen);
    return column;
}

int canvas_text_until(Canvas *canvas, int column, int row, int end, const char *text, Ink pen) {
    while (*text) {
        const uint32_t glyph = next_glyph(&text);
        if (column + abs(width_of(canvas, glyph)) > end)
            break;
        column += put(canvas, column, row, glyph, pen);
    }
    return column;
}

void canvas_text_centred(Canvas *canvas, int row, const char *text, Ink pen) {
    const int spare = canvas->columns - canvas_text_width(canvas, text);
    canvas_text(canvas, int_max(0, spare / 2), row, text, pen);
}

int canvas_text_width(const Canvas *canvas, const char *text) {
    int width = 0;
    while (*text)
        width += abs(width_of(canvas, next_glyph(&text)));
    return width;
}
