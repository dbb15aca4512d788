// What part of the world is in view. It moves once a tick and in world units, so it is the same
// whatever the terminal's size and however many frames are drawn.
#ifndef KIRIMAI_VIEW_WORLD_CAMERA_H
#define KIRIMAI_VIEW_WORLD_CAMERA_H

#include "game/world.h"
#include "view/raster/raster.h"

// The part of the world that is shown.
typedef struct {
    Box view;
    Vec focus; // it trails the hero, for the view behind a menu
} Camera;

Camera camera_on_hero(const World *world, int seat);
// It stays still while the hero is near the middle, which keeps frames small.
void camera_follow(Camera *camera, const World *world, int seat);
// Whether the ground moves on a screen of this size.
bool camera_scrolls(const Camera *camera, const World *world, const Look *look, Spot size);
// The width of a cell, in world units, at which so much ground fits on a screen of that size.
float camera_unit(Vec shown, Spot size);
// Fits the view between the status line and the bottom line, with a cell all round for the walls.
// The raster has no canvas yet.
Raster camera_raster(const Camera *camera, const World *world, const Look *look, Spot size);

#endif
