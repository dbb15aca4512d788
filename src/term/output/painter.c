#include "term/output/painter.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "term/input/sequences.h"

// A move, a change of style and colour, and a glyph.
enum { MOST_BYTES_PER_CELL = 64, TERMINALS_OWN = -1 };

// Mid-tones, which stand out from black and from white. Of the basic eight, which take half the
// bytes, red and magenta do so too, and blue is lost on black.
static const struct {
    short of_256, of_8;
} shades[COLOUR_COUNT] = {
    [COLOUR_GREY] = {244, TERMINALS_OWN}, [COLOUR_RED] = {COLOR_RED, COLOR_RED},
    [COLOUR_ORANGE] = {166, COLOR_RED},   [COLOUR_YELLOW] = {136, COLOR_YELLOW},
    [COLOUR_GREEN] = {34, COLOR_GREEN},   [COLOUR_CYAN] = {37, COLOR_CYAN},
    [COLOUR_BLUE] = {33, COLOR_CYAN},     [COLOUR_MAGENTA] = {COLOR_MAGENTA, COLOR_MAGENTA},
};

// Moves what ncurses has written from the pipe into `raw`.
static void collect(Painter *painter) {
    char chunk[4096];
    for (ssize_t count = sizeof chunk; count == sizeof chunk;) {
        count = read(painter->pipe.read_fd, chunk, sizeof chunk);
        bytes_add_part(&painter->raw, chunk, count > 0 ? (size_t)count : 0);
    }
}

bool painter_open(Painter *painter, Error *error) {
    *painter = (Painter){.unicode = text_use_locale()};
    if (!terminfo_choose(&painter->terminfo, error))
        return false;
    if (!pipe_open(&painter->pipe))
        return error_set(error, "cannot open a pipe: %s", strerror(errno));
    painter->stream = fdopen(dup(painter->pipe.write_fd), "w");
    if (painter->stream)
        painter->screen = newterm(painter->terminfo.name, painter->stream, stdin);
    if (!painter->screen) {
        painter_close(painter);
        return error_set(error, "ncurses cannot start: too few free files, or too little memory");
    }
    terminfo_adopt(&painter->terminfo);
    typeahead(-1);
    leaveok(stdscr, TRUE);
    idcok(stdscr, FALSE);
    // Until it has been through endwin(), ncurses writes each cursor move on its own.
    endwin();
    refresh();
    collect(painter);
    painter->raw.count = 0;
    return true;
}

void painter_close(Painter *painter) {
    if (painter->screen) {
        endwin();
        delscreen(painter->screen);
    }
    if (painter->stream)
        fclose(painter->stream);
    pipe_close(&painter->pipe);
    canvas_fini(&painter->shown);
    bytes_fini(&painter->raw);
}

static short shade_of(const Painter *painter, Colour colour) {
    if (colour == COLOUR_PLAIN)
        return TERMINALS_OWN;
    return (short)(painter->terminfo.colours == 256 ? shades[colour].of_256 : shades[colour].of_8);
}

void painter_use_colours(Painter *painter, bool wanted) {
    const bool coloured = wanted && painter->terminfo.colours >= 8;
    painter->repaint |= coloured != painter->coloured;
    painter->coloured = coloured;
    if (!coloured || painter->has_pairs)
        return;
    start_color();
    const short background = use_default_colors() == OK ? TERMINALS_OWN : COLOR_BLACK;
    for (Colour colour = COLOUR_GREY; colour < COLOUR_COUNT; colour++)
        init_pair((short)colour, shade_of(painter, colour), background);
    painter->has_pairs = true;
}

void painter_forget(Painter *painter) {
    painter->repaint = true;
}

static void update(Painter *painter) {
    refresh();
    collect(painter);
}

static bool hand_over(Painter *painter, Bytes *out) {
    Bytes *raw = &painter->raw;
    bytes_push(raw, '\0');
    if (raw->failed)
        return false;
    if (painter->terminfo.is_ansi)
        sgr_filter_run(&painter->filter, raw->items, out);
    else
        bytes_add_part(out, raw->items, raw->count - 1);
    raw->count = 0;
    return !out->failed;
}

static bool start_afresh(Painter *painter, const Canvas *canvas, Bytes *out) {
    if (!canvas_resize(&painter->shown, canvas->columns, canvas->rows) ||
        resize_term(canvas->rows, canvas->columns) != OK)
        return false;
    const size_t cells = (size_t)canvas->columns * (size_t)canvas->rows;
    painter->cells_per_update =
        (int)(pipe_make_room(&painter->pipe, cells * MOST_BYTES_PER_CELL) / MOST_BYTES_PER_CELL);
    painter->repaint = false;
    painter->filter.sent = (Pen){0};
    bytes_add(out, painter->terminfo.is_ansi ? PLAIN_PEN : "");
    clear();
    return true;
}

static void put(const Painter *painter, int column, int row, Cell cell) {
    const wchar_t glyph[] = {(wchar_t)cell.glyph, 0};
    const attr_t style = (cell.ink.style & STYLE_BOLD ? A_BOLD : 0) |
                         (cell.ink.style & STYLE_REVERSE ? A_REVERSE : 0);
    const bool tinted = painter->coloured && shade_of(painter, cell.ink.colour) != TERMINALS_OWN;
    cchar_t character;
    setcchar(&character, glyph, style, (short)(tinted ? cell.ink.colour : 0), NULL);
    mvadd_wchnstr(row, column, &character, 1);
}

static bool cell_equal(Cell a, Cell b) {
    return a.glyph == b.glyph && a.ink.colour == b.ink.colour && a.ink.style == b.ink.style;
}

bool painter_paint(Painter *painter, const Canvas *canvas, Bytes *out) {
    Canvas *shown = &painter->shown;
    bool changed =
        painter->repaint || shown->columns != canvas->columns || shown->rows != canvas->rows;
    if (changed && !start_afresh(painter, canvas, out))
        return false;
    for (int i = 0, first = 0; i < canvas->columns * canvas->rows; i++) {
        if (cell_equal(shown->cells[i], canvas->cells[i]))
            continue;
        if (i - first >= painter->cells_per_update) {
            update(painter);
            first = i;
        }
        shown->cells[i] = canvas->cells[i];
        put(painter, i % canvas->columns, i / canvas->columns, canvas->cells[i]);
        changed = true;
    }
    if (changed)
        update(painter);
    return hand_over(painter, out);
}
