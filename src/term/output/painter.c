#include "term/output/painter.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/scalar.h"
#include "base/text.h"
#include "term/input/sequences.h"
#include "term/output/tick_label.h"

// A move, a change of style, two 24-bit colours, and a glyph with an accent.
enum { MOST_BYTES_PER_CELL = 96 };

// Moves what ncurses has written from the pipe into `raw`.
static void collect(Painter *painter) {
    char chunk[4096];
    for (ssize_t count = sizeof chunk; count == sizeof chunk;) {
        count = read(painter->pipe.read_fd, chunk, sizeof chunk);
        bytes_add_part(&painter->raw, chunk, count > 0 ? (size_t)count : 0);
    }
}

bool painter_open(Painter *painter, Error *error) {
    *painter = (Painter){.unicode = text_use_locale(), .filter = {PLAIN_PEN, PLAIN_PEN}};
    if (!terminfo_choose(&painter->terminfo, error))
        return false;
    if (!pipe_open(&painter->pipe))
        return error_set(error, "cannot open a pipe: %s", strerror(errno));
    painter->stream = fdopen(dup(painter->pipe.write_fd), "w");
    if (painter->stream)
        painter->screen = terminfo_start(&painter->terminfo, painter->stream);
    if (!painter->screen) {
        painter_close(painter);
        return error_set(error, "ncurses cannot start: too few free files, or too little memory");
    }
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

void painter_use_depth(Painter *painter, ColourDepth depth) {
    painter->repaint |= depth != painter->depth;
    painter->depth = depth;
    if (depth == DEPTH_NONE || painter->has_colour)
        return;
    start_color();
    painter->has_own_colours = use_default_colors() == OK;
    painter->has_colour = true;
}

void painter_forget(Painter *painter, TtySize window) {
    painter->window = window;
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

static int pair_of(Painter *painter, Pen pen) {
    if (pen.foreground == TERMINALS_OWN)
        return 0;
    if (pen.background == TERMINALS_OWN && !painter->has_own_colours)
        pen.background = COLOR_BLACK;
    return pairs_get(&painter->pairs, pen.foreground, pen.background);
}

// In a window larger than the canvas, ncurses gets a blank column and row more, so that it erases
// in no colour beyond them. It scrolls by a line feed in its last row, so the margin must be there.
static bool fit_screen(const Painter *painter, const Canvas *canvas, Bytes *out) {
    const int columns = canvas->columns + (painter->window.columns > canvas->columns);
    const int rows = canvas->rows + (painter->window.rows > canvas->rows);
    char margins[32];
    snprintf(margins, sizeof margins, CSI "1;%dr", rows);
    if (painter->terminfo.is_ansi) {
        bytes_add(out, SGR_RESET);
        bytes_add(out, painter->window.rows > rows ? margins : "");
    }
    return resize_term(rows, columns) == OK;
}

static bool start_afresh(Painter *painter, const Canvas *canvas, Bytes *out) {
    if (!canvas_resize(&painter->shown, canvas->columns, canvas->rows) ||
        !fit_screen(painter, canvas, out))
        return false;
    const size_t cells = (size_t)canvas->columns * (size_t)canvas->rows;
    painter->cells_per_update =
        (int)(pipe_make_room(&painter->pipe, cells * MOST_BYTES_PER_CELL) / MOST_BYTES_PER_CELL);
    painter->repaint = false;
    painter->filter.sent = PLAIN_PEN;
    clear();
    return true;
}

static void put(Painter *painter, int column, int row, const Cell *cell) {
    const wchar_t glyph[] = {(wchar_t)cell->glyph, (wchar_t)cell->accent, 0};
    const Pen pen = pen_from_ink(cell->ink, painter->depth);
    const int pair = pair_of(painter, pen);
    // No terminal has this attribute, but ncurses writes a blank that has it, and never erases it.
    const bool needs_writing = painter->lacks_bce && pen.background != TERMINALS_OWN;
    const attr_t style = (pen.bold ? A_BOLD : 0) | (pen.reverse ? A_REVERSE : 0) |
                         (needs_writing ? A_HORIZONTAL : 0);
    cchar_t character;
    setcchar(&character, glyph, style, 0, &pair);
    mvadd_wchnstr(row, column, &character, 1);
}

static bool are_same(const Cell *a, const Cell *b, int count) {
    return memcmp(a, b, (size_t)count * sizeof *a) == 0;
}

// Hands ncurses the cells of one row that differ from what it has, and returns how many there were.
// The cell at `masked` is written later, and until then must not be the letter that it is.
static int put_row(Painter *painter, const Canvas *canvas, int row, int masked) {
    enum { STRETCH = 8 };
    const Cell *cells = &canvas->cells[(size_t)row * (size_t)canvas->columns];
    Cell *shown = &painter->shown.cells[(size_t)row * (size_t)canvas->columns];
    const Cell mask = masked < 0 ? (Cell){0} : (Cell){'_', cells[masked].ink, cells[masked].accent};
    if (masked < 0 && are_same(shown, cells, canvas->columns))
        return 0;
    int count = 0;
    for (int first = 0; first < canvas->columns; first += STRETCH) {
        const int end = int_min(first + STRETCH, canvas->columns);
        if (masked < 0 && are_same(shown + first, cells + first, end - first))
            continue;
        for (int column = first; column < end; column++) {
            const Cell *cell = column == masked ? &mask : &cells[column];
            if (are_same(&shown[column], cell, 1))
                continue;
            shown[column] = *cell;
            if (cell->glyph != GLYPH_CONTINUED)
                put(painter, column, row, cell);
            if (++count % painter->cells_per_update == 0)
                update(painter);
        }
    }
    return count;
}

static bool is_same_cursor(Cursor a, Cursor b) {
    return a.column == b.column && a.row == b.row && a.is_placed == b.is_placed &&
           a.is_shown == b.is_shown;
}

// The cursor is hidden while cells are drawn, or it would be seen to jump about.
static bool finish_frame(Painter *painter, Cursor cursor, Bytes *out) {
    if (painter->shown.cursor.is_shown)
        bytes_add(out, painter->terminfo.hide_cursor.text);
    painter->shown.cursor = cursor;
    leaveok(stdscr, !cursor.is_placed);
    move(cursor.row, cursor.column);
    update(painter);
    leaveok(stdscr, TRUE);
    pairs_collect(&painter->pairs);
    const bool is_whole = hand_over(painter, out);
    if (cursor.is_shown)
        bytes_add(out, painter->terminfo.show_cursor.text);
    return is_whole;
}

bool painter_paint(Painter *painter, const Canvas *canvas, Bytes *out) {
    const Canvas *shown = &painter->shown;
    const bool afresh =
        painter->repaint || shown->columns != canvas->columns || shown->rows != canvas->rows;
    if (afresh && !start_afresh(painter, canvas, out))
        return false;
    bool changed =
        afresh || painter->top_row_spoilt || !is_same_cursor(shown->cursor, canvas->cursor);
    if (painter->top_row_spoilt)
        wredrawln(stdscr, 0, 1);
    painter->top_row_spoilt = false;
    const int label = painter->terminfo.is_ansi ? tick_label_column(canvas) : -1;
    for (int row = 0, waiting = 0; row < canvas->rows; row++) {
        if (waiting > 0 && waiting + canvas->columns > painter->cells_per_update) {
            update(painter);
            waiting = 0;
        }
        const int masked = row == canvas->rows - 1 ? label : -1;
        if (put_row(painter, canvas, row, masked) > 0) {
            waiting += canvas->columns;
            changed = true;
        }
    }
    if (!changed)
        return true;
    if (!finish_frame(painter, canvas->cursor, out))
        return false;
    if (label >= 0)
        tick_label_write(canvas, painter->depth, out);
    return !out->failed;
}
