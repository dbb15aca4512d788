// Under --step, tools wait for "tick N" in the bytes. ncurses sends only the digits that changed,
// and sets the screen's last cell apart, so each frame ends by writing that label again, whole.
#ifndef KIRIMAI_TERM_OUTPUT_TICK_LABEL_H
#define KIRIMAI_TERM_OUTPUT_TICK_LABEL_H

#include "canvas/pen.h"

// Where the label starts in the bottom line, or -1 if it is absent or does not fit.
int tick_label_column(const Canvas *canvas);
// Call it only if there is a label. It leaves the cursor and the pen as they were.
void tick_label_write(const Canvas *canvas, ColourDepth depth, Bytes *out);

#endif
