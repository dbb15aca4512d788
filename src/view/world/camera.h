// What part of the world is in view. It moves once a tick and in world units, so it is the same
// whatever the terminal's size and however many frames are drawn.
#ifndef KIRIMAI_VIEW_WORLD_CAMERA_H
#define KIRIMAI_VIEW_WORLD_CAMERA_H

#include "game/world.h"
#include "view/raster/raster.h"

// The part of the world that is shown.
typedef struct {
    Box view;
} Camera;

Camera camera_on_hero(const World *world, int seat);
// It stays still while the hero is near the middle, which keeps frames small.
void camera_follow(Camera *camera, const World *world, int seat);
// Whether the whole ground is in view, so that it never moves.
bool camera_is_fixed(const Camera *camera, const World *world);
// Fits the view between the status line and the bottom line, with a cell all round for the walls.
// The raster has no canvas yet.
Raster camera_raster(const Camera *camera, const World *world, const Look *look, Spot size);

#endif
