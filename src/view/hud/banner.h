// Words in large letters: the logo, a victory, a boss's name, a count-in.
#ifndef KIRIMAI_VIEW_HUD_BANNER_H
#define KIRIMAI_VIEW_HUD_BANNER_H

#include "canvas/canvas.h"

// A word, and the tints that it fades between from top to bottom.
typedef struct {
    const char *word;
    Colour colour;
    Tint top, bottom;
    bool sword;     // lies under it
    bool is_tight;  // its band is only as wide as the word, so that a fight stays in view
    int rows_under; // that its band has for small print
} Lettering;

// How many rows it takes at the largest size that fits in `rows`: 0 if none does, or if the word
// has anything but letters from A to Z, digits and spaces.
int banner_height(const Lettering *lettering, const Canvas *canvas, int rows);
// Centred, at that size, on an opaque band from `top` down.
void banner_draw(const Lettering *lettering, Canvas *canvas, int top, int rows);

#endif
