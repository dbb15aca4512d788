// The view system: it reads the World, and writes a Canvas.
#ifndef KIRIMAI_VIEW_SCENE_H
#define KIRIMAI_VIEW_SCENE_H

#include "view/world/camera.h"
#include "view/world/effects.h"

// What the view remembers from tick to tick.
typedef struct {
    int viewer; // the seat through whose eyes it is drawn
    Camera camera;
    Effects effects;
} Scene;

Scene scene_of(const World *world, int viewer);
// Once after each tick, whether or not that tick is drawn.
void scene_advance(Scene *scene, const World *world);
// The whole frame. On too small a canvas, that is a message saying so.
void scene_draw(const Scene *scene, const World *world, int64_t tick, const Look *look,
                Canvas *canvas);

#endif
