// A fighter or an upgrade by itself, for a menu. It stands in a World of its own, which the layers
// of a fight draw, so it looks just as it does in one.
#ifndef KIRIMAI_VIEW_WORLD_PORTRAIT_H
#define KIRIMAI_VIEW_WORLD_PORTRAIT_H

#include "game/rules.h"
#include "view/raster/raster.h"

// One picture.
typedef struct {
    int actor;   // or NONE for the upgrade
    int windup;  // an animation of the actor's, shown with its warning, or NONE for its idle one
    int upgrade; // as it is offered
    const char *caption; // under it, or NULL
} Portrait;

enum { MAX_PORTRAITS = 3 };

// Pictures that stand side by side, the most important first. All zeros is none.
typedef struct {
    const Rules *rules;
    Portrait items[MAX_PORTRAITS];
    int count;
} Portraits;

// Draws as many as fit, from the top of the area, and returns how many rows they took. They have
// the scale of a fight on this canvas, or a smaller one if the first would not fit. A drawing that
// has no smaller size is cut.
int portraits_draw(const Portraits *portraits, Canvas *canvas, Area area);

#endif
