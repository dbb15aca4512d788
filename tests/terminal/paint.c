// Paints random frames in the lit look to standard output, and lists the cells of the last one on
// standard error. Its arguments are the depth (256 or 24), the number of frames, and the window's
// columns and rows.
#include <stdlib.h>

#include "base/text.h"
#include "term/output/painter.h"

enum { COLUMNS = 60, ROWS = 20 };

static int roll(int sides) {
    static uint32_t state = 1;
    state = state * 1664525 + 1013904223;
    return (int)(state >> 8) % sides;
}

static Tint any_tint(void) {
    return roll(4) == 0 ? TINT(roll(8), 16) : TINT(roll(1 << 24), 16 + roll(240));
}

// Rows move as well, so that ncurses scrolls.
static void change(Canvas *canvas) {
    static const char *const texts[] = {"a",       "  ", "--------",          "山田",
                                        "e\u0301", "▄",  "                  "};
    const size_t moved = sizeof(Cell) * COLUMNS * (ROWS - 1);
    if (roll(4) == 0)
        memmove(canvas->cells, canvas->cells + COLUMNS, moved);
    else if (roll(4) == 0)
        memmove(canvas->cells + COLUMNS, canvas->cells, moved);
    for (int count = roll(3) ? roll(10) : roll(300); count > 0; count--) {
        Ink pen = ink(COLOUR_PLAIN, roll(2) ? STYLE_BOLD : 0);
        pen.foreground = any_tint();
        pen.background = any_tint();
        const int column = roll(COLUMNS), row = roll(ROWS);
        canvas_text(canvas, column, row, texts[roll(COUNT_OF(texts))], pen);
    }
}

static void list(const Canvas *canvas, ColourDepth depth) {
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        const Cell cell = canvas->cells[i];
        const Pen pen = pen_from_ink(cell.ink, depth);
        fprintf(stderr, "%u %u %d %d %d\n", (unsigned)cell.glyph, (unsigned)cell.accent,
                pen.foreground, pen.background, pen.bold);
    }
}

static int number(const char *text) {
    return (int)strtol(text, NULL, 10);
}

int main(int count, char **arguments) {
    Painter painter;
    Canvas canvas = {0};
    Bytes out = {0};
    Error error;
    if (count != 5 || !painter_open(&painter, &error) || !canvas_resize(&canvas, COLUMNS, ROWS))
        return 1;
    const ColourDepth depth = number(arguments[1]) == 24 ? DEPTH_DIRECT : DEPTH_256;
    painter_use_depth(&painter, depth);
    painter_forget(&painter, (TtySize){number(arguments[3]), number(arguments[4])});
    canvas_begin(&canvas, &(Look){.lit = true, .unicode = true});
    bool painted = true;
    for (int frames = number(arguments[2]); painted && frames > 0; frames--) {
        change(&canvas);
        painted = painter_paint(&painter, &canvas, &out);
    }
    fwrite(out.items, 1, out.count, stdout);
    list(&canvas, depth);
    bytes_fini(&out);
    canvas_fini(&canvas);
    painter_close(&painter);
    return !painted;
}
