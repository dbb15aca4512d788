// A box of plain rows over whatever is on the canvas. It reads without colour: the chosen row has a
// mark as well as reverse video.
#ifndef KIRIMAI_VIEW_HUD_MENU_H
#define KIRIMAI_VIEW_HUD_MENU_H

#include "base/error.h"
#include "player/canvas.h"

// The largest menu leaves the top and bottom rows of the smallest canvas showing.
enum { MENU_MAX_ROWS = 13, MENU_MAX_WIDTH = CANVAS_MIN_COLUMNS - 8, MENU_NO_ROW = -1 };

typedef struct {
    char label[128], value[128]; // values line up; a label without one may take the whole width
} MenuRow;

typedef struct {
    const char *title;
    MenuRow rows[MENU_MAX_ROWS];
    int count;
    int chosen;       // or MENU_NO_ROW
    const char *note; // under the rows, or NULL; a long one is wrapped into the rows that are left
    const char *keys; // in the bottom edge
    int width;        // the least, so that the box keeps still while its text changes
    bool aside;       // at the left, to leave the middle in view
} Menu;

// A row past the last that fits is left out.
void menu_add(Menu *menu, const char *label, const char *format, ...) PRINTF_LIKE(3, 4);
void menu_add_text(Menu *menu, const char *text);
// Breaks it at spaces into as many rows as it needs, with `label` before the first.
void menu_add_wrapped(Menu *menu, const char *label, const char *text, int width);
// Draws nothing on a canvas below the smallest size.
void menu_draw(const Menu *menu, Canvas *canvas);

#endif
