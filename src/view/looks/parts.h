// What the looks are put together from.
#ifndef KIRIMAI_VIEW_LOOKS_PARTS_H
#define KIRIMAI_VIEW_LOOKS_PARTS_H

#include "game/space/terrain.h"
#include "view/looks/theme.h"

// The sketch is the plain look with drawings for bodies, in place of discs.
extern const Theme plain_theme, sketch_theme, lit_theme;

// The way that a bridge runs on the screen.
typedef enum { NO_BRIDGE, BRIDGE_ACROSS, BRIDGE_DOWN } Bridge;

// bridge.c: a bridge is a strip of floor with a drop on each side. The tile must be on the map.
Bridge bridge_at(const StageRules *stage, Tile tile);

// A body's colour in light and in shade.
typedef struct {
    Tint light, middle, dark, deep;
} Shades;

// sprites.c: false if the body has no picture. The plain look has no shades, and passes NULL.
bool sprite_draw(const Raster *raster, const Body *body, const Shades *shades);

// scenery.c
void lit_floor(const Raster *raster, const Scenery *scenery);
void lit_walls(const Raster *raster, const Scenery *scenery);

// figures.c: a body that has no sprite is put together from capsules.
void figure_draw(const Raster *raster, const Body *body, const Shades *shades);

#endif
