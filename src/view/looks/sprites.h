// Which picture of which drawing stands for a body, and where it goes on the screen.
#ifndef KIRIMAI_VIEW_LOOKS_SPRITES_H
#define KIRIMAI_VIEW_LOOKS_SPRITES_H

#include "game/rules.h"
#include "view/looks/theme.h"

// A picture in its place.
typedef struct {
    Picture picture; // it has no rows if the body has no drawing of its size
    Area area;
    int way;       // 1 as it was typed, or -1 for its mirror image
    bool has_pose; // or else this is the standing one in its place
} Sprite;

// What the rules put in place of the silhouette's stock drawing, or NULL: that one is left to the
// look, which may have a finer figure.
const DrawingRules *own_drawing(const Rules *rules, int silhouette);
Sprite sprite_of(const Raster *raster, const Body *body);

#endif
