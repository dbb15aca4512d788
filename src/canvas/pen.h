// From a cell's Ink to what ncurses draws with: a style and a pair of colour numbers.
#ifndef KIRIMAI_CANVAS_PEN_H
#define KIRIMAI_CANVAS_PEN_H

#include "canvas/canvas.h"

// How many colours are sent.
typedef enum { DEPTH_NONE, DEPTH_8, DEPTH_256, DEPTH_DIRECT } ColourDepth;

// A colour number below this is an index into the palette, and any other is 0xRRGGBB.
// So one screen can change between the two depths.
enum { FIRST_DIRECT_COLOUR = 256 };

enum { TERMINALS_OWN = -1 };

// An Ink at one depth. A colour is an index, 0xRRGGBB, or TERMINALS_OWN.
typedef struct {
    int foreground, background;
    bool bold, reverse;
} Paint;

Paint paint_from_ink(Ink ink, ColourDepth depth);

#endif
