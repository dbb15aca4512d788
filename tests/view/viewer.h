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
// On any line.
int count_on_screen(const char *words);
int count_background(Tint tint);
// Of the last frame that was drawn.
Raster raster_drawn(void);
Cell cell_under(Vec point);

// Whether the cell of the last frame shows ground that is about to be hit.
bool is_warning(Cell cell);
// Whether a drawing of some fighter, shot or prop may reach the point.
bool is_near_a_body(Vec point);
// Inside the room, and with no such drawing and no wall.
bool is_open_ground(Vec point);

enum { PALETTES = 2 }; // 24 bits, and 256 colours
typedef enum { VISION_NORMAL, PROTANOPIA, DEUTERANOPIA, TRITANOPIA, VISION_COUNT } Vision;
// Relative luminance as WCAG 2 defines it, and not as the view approximates it.
double luminance_to(Vision vision, Tint tint, int palette);

static inline bool cell_is(Cell a, Cell b) {
    return a.glyph == b.glyph && a.accent == b.accent && a.ink.colour == b.ink.colour &&
           a.ink.style == b.ink.style && a.ink.foreground == b.ink.foreground &&
           a.ink.background == b.ink.background;
}

#endif
