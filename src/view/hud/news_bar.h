// A bar over the bottom line of any finished frame, for news from outside the game.
#ifndef KIRIMAI_VIEW_HUD_NEWS_BAR_H
#define KIRIMAI_VIEW_HUD_NEWS_BAR_H

#include "canvas/canvas.h"

// A key that the bar names after its text, and that the mouse can click.
typedef struct {
    KeyCode code;
    char text[32]; // empty for none
} NewsKey;

// How many cells its text and keys may take. It leaves the pause button and its like, which end the
// bottom line.
int news_bar_width(const Canvas *canvas);
// The text is cut short if the keys would not fit.
void news_bar_draw(Canvas *canvas, Colour colour, const char *text, const NewsKey keys[2]);

#endif
