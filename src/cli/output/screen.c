#include "cli/output/screen.h"

#include "base/text.h"

enum { DEFAULT_COLOUR = -1 };

// The attributes that SGR sequences have set. A colour is an index, 0xRRGGBB or DEFAULT_COLOUR.
typedef struct {
    int style;
    int32_t foreground, background;
} Pen;

static const Pen default_pen = {0, DEFAULT_COLOUR, DEFAULT_COLOUR};

static Pen pen_for(const Canvas *canvas, Cell cell, Palette palette) {
    const Ink from = cell.ink;
    if (palette == PALETTE_NONE)
        return default_pen;
    if (palette == PALETTE_STYLES)
        return (Pen){from.style, DEFAULT_COLOUR, DEFAULT_COLOUR};
    if (!canvas->lit)
        return (Pen){from.style, colour_shade((Colour)from.colour), DEFAULT_COLOUR};
    if (palette == PALETTE_256)
        return (Pen){from.style, tint_index(from.foreground), tint_index(from.background)};
    return (Pen){from.style, (int32_t)tint_rgb(from.foreground),
                 (int32_t)tint_rgb(from.background)};
}

// `layer` is 3 for the foreground and 4 for the background.
static void write_colour(FILE *out, int layer, int32_t colour, Palette palette) {
    if (colour == DEFAULT_COLOUR)
        fprintf(out, "\033[%d9m", layer);
    else if (palette == PALETTE_24_BIT)
        fprintf(out, "\033[%d8;2;%d;%d;%dm", layer, colour >> 16, colour >> 8 & 0xFF,
                colour & 0xFF);
    else
        fprintf(out, "\033[%d8;5;%dm", layer, colour);
}

static void change_pen(FILE *out, Pen *pen, Pen wanted, Palette palette) {
    if (pen->style != wanted.style) {
        fprintf(out, "\033[0%s%sm", wanted.style & STYLE_BOLD ? ";1" : "",
                wanted.style & STYLE_REVERSE ? ";7" : "");
        *pen = default_pen;
    }
    if (pen->foreground != wanted.foreground)
        write_colour(out, 3, wanted.foreground, palette);
    if (pen->background != wanted.background)
        write_colour(out, 4, wanted.background, palette);
    *pen = wanted;
}

static bool pen_is(Pen a, Pen b) {
    return a.style == b.style && a.foreground == b.foreground && a.background == b.background;
}

static void reset_pen(FILE *out, Pen *pen) {
    if (!pen_is(*pen, default_pen))
        fputs("\033[0m", out);
    *pen = default_pen;
}

static void write_character(FILE *out, uint32_t character) {
    char bytes[UTF8_MAX];
    fwrite(bytes, 1, utf8_encode(character, bytes), out);
}

static void write_cell(FILE *out, Pen *pen, const Canvas *canvas, Cell cell, Palette palette) {
    if (cell.glyph == GLYPH_CONTINUED)
        return;
    change_pen(out, pen, pen_for(canvas, cell, palette), palette);
    write_character(out, cell.glyph);
    if (cell.accent)
        write_character(out, cell.accent);
}

void screen_write(FILE *out, const Canvas *canvas, Palette palette) {
    Pen pen = default_pen;
    for (int row = 0; row < canvas->rows; row++) {
        for (int column = 0; column < canvas->columns; column++)
            write_cell(out, &pen, canvas, canvas_at(canvas, column, row), palette);
        reset_pen(out, &pen);
        fputc('\n', out);
    }
}

static bool has_changed(const Canvas *canvas, const Canvas *before, int column, int row,
                        Palette palette) {
    const Cell now = canvas_at(canvas, column, row), old = canvas_at(before, column, row);
    return !before->cells || now.glyph != old.glyph || now.accent != old.accent ||
           !pen_is(pen_for(canvas, now, palette), pen_for(before, old, palette));
}

void screen_write_changes(FILE *out, const Canvas *canvas, const Canvas *before, Palette palette) {
    Pen pen = default_pen;
    for (int row = 0; row < canvas->rows; row++) {
        bool cursor_is_here = false;
        for (int column = 0; column < canvas->columns; column++) {
            const Cell cell = canvas_at(canvas, column, row);
            if (cell.glyph == GLYPH_CONTINUED)
                continue;
            const bool changed = has_changed(canvas, before, column, row, palette);
            if (changed && !cursor_is_here)
                fprintf(out, "\033[%d;%dH", row + 1, column + 1);
            if (changed)
                write_cell(out, &pen, canvas, cell, palette);
            cursor_is_here = changed;
        }
    }
    reset_pen(out, &pen);
}
