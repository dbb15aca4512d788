// The parts of the lit look, which lit.c puts together as a Renderer.
#ifndef KIRIMAI_VIEW_LOOKS_PARTS_H
#define KIRIMAI_VIEW_LOOKS_PARTS_H

#include "view/looks/sprites.h"
#include "view/raster/paint.h"

// scenery.c
void lit_floor(const Raster *raster, const Scenery *scenery);
void lit_walls(const Raster *raster, const Scenery *scenery);

// figures.c: a body that has no sprite is put together from capsules.
void figure_draw(const Raster *raster, const Body *body, const Shades *shades);

#endif
