// From a cell's Ink to what a terminal draws it with, and the SGR (Select Graphic Rendition)
// sequences that select that.
#ifndef KIRIMAI_CANVAS_PEN_H
#define KIRIMAI_CANVAS_PEN_H

#include "base/bytes.h"
#include "canvas/canvas.h"

// How many colours are sent.
typedef enum { DEPTH_NONE, DEPTH_8, DEPTH_256, DEPTH_DIRECT } ColourDepth;

// A colour is the terminal's own, an index into its palette, or from 256 on 0xRRGGBB. So one screen
// can change between the depths.
enum { TERMINALS_OWN = -1, FIRST_DIRECT_COLOUR = 256 };

// An Ink at one depth.
typedef struct {
    int foreground, background;
    bool bold, reverse;
} Pen;

#define PLAIN_PEN ((Pen){TERMINALS_OWN, TERMINALS_OWN, false, false})
// Selects the plain pen, whatever the terminal has.
#define SGR_RESET "\033[m"

// How a change of pen is spelt.
typedef enum {
    SGR_SHORT,   // for a link: one sequence, in the fewest bytes
    SGR_REGULAR, // for a script: a style follows a reset, and a colour is a 38 or 48 of its own
} SgrSpelling;

Pen pen_from_ink(Ink ink, ColourDepth depth);
// Adds what takes a terminal from one pen to the other, which may be nothing.
void pen_change(Pen *current, Pen wanted, SgrSpelling spelling, Bytes *out);

static inline bool pen_is(Pen a, Pen b) {
    return a.foreground == b.foreground && a.background == b.background && a.bold == b.bold &&
           a.reverse == b.reverse;
}

#endif
