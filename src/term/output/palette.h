// From a cell's Ink to what ncurses draws with: a style and a pair of colour numbers.
#ifndef KIRIMAI_TERM_OUTPUT_PALETTE_H
#define KIRIMAI_TERM_OUTPUT_PALETTE_H

#include "canvas/canvas.h"

// How many colours are sent.
typedef enum { DEPTH_NONE, DEPTH_8, DEPTH_256, DEPTH_DIRECT } ColourDepth;

enum { TERMINALS_OWN = -1 };

// An Ink at one depth. A colour is an index, 0xRRGGBB as in direct_entry.h, or TERMINALS_OWN.
typedef struct {
    int foreground, background;
    bool bold, reverse;
} Paint;

Paint paint_from_ink(Ink ink, ColourDepth depth);

#endif
