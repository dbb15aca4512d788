// Under --step, tools wait for "tick N" in the bytes. ncurses sends only the digits that changed,
// and sets the screen's last cell apart, so each frame ends by writing that label again, whole.
#ifndef KIRIMAI_TERM_OUTPUT_TICK_LABEL_H
#define KIRIMAI_TERM_OUTPUT_TICK_LABEL_H

#include "base/bytes.h"
#include "canvas/pen.h"

// Where the label is in the bottom line. All zeros is a frame without one.
typedef struct {
    int column, length;
} TickLabel;

TickLabel tick_label_find(const Canvas *canvas);
// The column of the space in it, or -1.
int tick_label_space(TickLabel label);
// It leaves the cursor and the pen as they were.
void tick_label_write(TickLabel label, const Canvas *canvas, ColourDepth depth, Bytes *out);

#endif
