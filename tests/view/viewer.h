// Watches the test's game through the eyes of its first seat.
#ifndef KIRIMAI_TESTS_VIEW_VIEWER_H
#define KIRIMAI_TESTS_VIEW_VIEWER_H

#include "support/stage.h"
#include "view/scene.h"

enum { SCREEN_SIZE = 201 * 50 + 1 };

extern Scene scene;
extern Canvas canvas;
extern Look look;
extern char screen[SCREEN_SIZE];

// In the plain look.
void begin(void);
void watch(int ticks, Buttons buttons);
// Returns the screen as text, with '~' for whatever is not ASCII.
const char *draw(int columns, int rows);
// Between the status line and the bottom line.
int count_glyph(char glyph);
// Of the last frame that was drawn.
Raster raster_drawn(void);
Cell cell_under(Vec point);

static inline bool cell_is(Cell a, Cell b) {
    return a.glyph == b.glyph && a.accent == b.accent && a.ink.colour == b.ink.colour &&
           a.ink.style == b.ink.style && a.ink.foreground == b.ink.foreground &&
           a.ink.background == b.ink.background;
}

#endif
