// In ASCII, a body is a small drawing.
#ifndef KIRIMAI_VIEW_LOOKS_SPRITES_H
#define KIRIMAI_VIEW_LOOKS_SPRITES_H

#include "view/looks/theme.h"

// A body's colour in light and in shade.
typedef struct {
    Tint light, middle, dark, deep;
} Shades;

// False if there is no drawing of its size. The plain look has no shades, and passes NULL.
bool sprite_draw(const Raster *raster, const Body *body, const Shades *shades);

#endif
