// The view system: it reads the World, and writes a Canvas.
#ifndef KIRIMAI_VIEW_SCENE_H
#define KIRIMAI_VIEW_SCENE_H

#include "game/queries/cue.h"
#include "game/queries/guard_timing.h"
#include "timing/ticker.h"
#include "view/hud/menu.h"
#include "view/hud/speech.h"
#include "view/hud/subjects.h"
#include "view/world/camera.h"
#include "view/world/effects.h"

// What the view remembers from tick to tick.
typedef struct {
    int viewer; // the seat through whose eyes it is drawn
    Camera camera;
    Effects effects;
    Subjects subjects;
    Speech speech;
    Cue cue; // costs too much for a tick that nobody sees, so scene_advance leaves it to the caller
    GuardTiming guard_timing;
    GuardMiss miss;  // the hero's last, which shows for...
    int miss_ticks;  // ...so much longer
    Loadout loadout; // the hero's, after the last tick
    int taken;       // the upgrade that was last added to it, which is named for...
    int taken_ticks; // ...so much longer
} Scene;

Scene scene_of(const World *world, int viewer);
// Once after each tick, whether or not that tick is drawn.
void scene_advance(Scene *scene, const World *world);
// The whole frame. On too small a canvas, that is a message saying so.
void scene_draw(const Scene *scene, const World *world, int64_t tick, const Look *look,
                Canvas *canvas);
// By how many ticks a lone game's clock should wait after the last tick: for a hit, a boss's name
// card, a change of phase or a last cut. A shared game goes by its own clock instead.
int scene_delay(const Scene *scene, const Look *look);
// Holds the clock for that long.
void scene_linger(const Scene *scene, const Look *look, Ticker *ticker);
// The centre of the viewer's hero on the canvas, in columns and rows with their fractions.
Vec scene_hero_place(const Scene *scene, const World *world, const Look *look,
                     const Canvas *canvas);
// The rows that offers and their words take up, for a Menu to keep clear.
Rows scene_offer_rows(const Scene *scene, const World *world, const Look *look,
                      const Canvas *canvas);

#endif
