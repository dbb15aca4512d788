// The large digit that counts a resumed game in.
#ifndef KIRIMAI_VIEW_HUD_COUNT_IN_H
#define KIRIMAI_VIEW_HUD_COUNT_IN_H

#include "canvas/canvas.h"

// `number` is from 1 to 3. It stands in the top or bottom of the ground, away from the hero.
void count_in_draw(int number, Canvas *canvas);

#endif
