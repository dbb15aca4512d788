// Has ncurses turn a Canvas into the bytes that update the screen. ncurses writes into a pipe and
// not to the terminal, so it never blocks, and a frame can be counted, paced and sent in one piece.
#ifndef KIRIMAI_TERM_OUTPUT_PAINTER_H
#define KIRIMAI_TERM_OUTPUT_PAINTER_H

#include <stdio.h>

#include "base/bytes.h"
#include "canvas/pen.h"
#include "term/output/pairs.h"
#include "term/output/pipe.h"
#include "term/output/sgr_filter.h"
#include "term/terminfo.h"
#include "term/tty.h"

// The ncurses screen, and the last canvas that was drawn on it.
typedef struct {
    Terminfo terminfo;
    bool unicode;   // the locale is UTF-8
    bool lacks_bce; // it erases in its own background colour, whatever terminfo says
    ColourDepth depth;
    TtySize window; // which may be larger than the canvas

    struct screen *screen;
    Pipe pipe;
    FILE *stream;
    Bytes raw;
    SgrFilter filter;
    bool has_colour;      // ncurses' colours have been started
    bool has_own_colours; // the terminal's own colours can be part of a pair
    Pairs pairs;
    Canvas shown;
    bool repaint, top_row_spoilt;
    int cells_per_update; // so few that their bytes always fit in the pipe
} Painter;

bool painter_open(Painter *painter, Error *error);
void painter_close(Painter *painter);
void painter_use_depth(Painter *painter, ColourDepth depth);
// The next frame starts from a cleared screen.
void painter_forget(Painter *painter, TtySize window);
// Adds nothing if the canvas is as it was last time. It fails only for want of memory.
bool painter_paint(Painter *painter, const Canvas *canvas, Bytes *out);

#endif
