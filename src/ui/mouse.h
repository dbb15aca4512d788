// The mouse in menus. What it does there is turned into keys, by the hotspots of the frame that is
// on the screen, so no screen needs to know where its menu was drawn.
#ifndef KIRIMAI_UI_MOUSE_H
#define KIRIMAI_UI_MOUSE_H

#include "canvas/canvas.h"
#include "timing/clock.h"

// All zeros is a mouse that has done nothing.
typedef struct {
    Key pending;     // the click that follows the choice of its row, or all zeros
    int line;        // of the rows in view that it last chose, from 1; or 0 once a key is pressed
    bool is_used;    // since the last key
    Key click;       // the last one that may have opened another screen...
    Micros click_at; // ...and when
} Mouse;

// The key that an event stands for. A row that the mouse chooses comes as a CODE_POINTER with that
// `choice`, and a click on it is left pending. A click or a key forgets the canvas's hotspots,
// since the next frame may be of another screen. With `now` of NEVER, no two clicks are a double
// click.
Key mouse_in_menu(Mouse *mouse, Canvas *canvas, Key key, Micros now);
// There, every button but a click on a hotspot is the hero's.
Key mouse_in_fight(const Canvas *canvas, Key key);

#endif
