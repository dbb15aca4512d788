// The parts of the lit look, which lit.c puts together as a Renderer.
#ifndef KIRIMAI_VIEW_LOOKS_LIT_H
#define KIRIMAI_VIEW_LOOKS_LIT_H

#include "view/looks/renderer.h"
#include "view/raster/paint.h"

// scenery.c
void lit_floor(const Raster *raster, const Scenery *scenery);
void lit_walls(const Raster *raster, const Scenery *scenery);

// A body's colour in light and in shade.
typedef struct {
    Tint light, middle, dark, deep;
} Shades;

// sprites.c: in ASCII, a body is a small drawing. False if there is none of its size.
bool sprite_draw(const Raster *raster, const Body *body, const Shades *shades);
// figures.c: otherwise it is put together from capsules.
void figure_draw(const Raster *raster, const Body *body, const Shades *shades);

#endif
