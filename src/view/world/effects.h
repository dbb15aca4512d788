// What makes a hit felt: sparks, flashes, fading arcs and a short pause. They advance once a tick
// from the World's hits and deaths, and nothing in the game reads them.
#ifndef KIRIMAI_VIEW_WORLD_EFFECTS_H
#define KIRIMAI_VIEW_WORLD_EFFECTS_H

#include "game/world.h"
#include "view/raster/raster.h"

enum { MAX_SPARKS = 64, MAX_TRAILS = 48, MAX_FLASHES = 32 };

typedef struct {
    Vec position, velocity;
    int ticks_left;
    Colour colour;
    char glyph;
} Spark;

// The part of a circle that the tip of a blade passed in one tick.
typedef struct {
    Circle circle;
    float from, sweep;
    int ticks_left;
    Colour colour;
} Trail;

typedef struct {
    Entity entity;
    int ticks_left;
} Flash;

// All zeros is no effects. In each array, a new one takes the place of the oldest.
typedef struct {
    Spark sparks[MAX_SPARKS];
    Trail trails[MAX_TRAILS];
    Flash flashes[MAX_FLASHES];
    unsigned sparks_made, trails_made, flashes_made;
    float health_shown; // the hero's, draining down to what it is
    int pause_ticks;    // by which the last tick's hits would delay the clock
} Effects;

void effects_advance(Effects *effects, const World *world, int viewer);
bool effects_flash(const Effects *effects, Entity entity);
void effects_draw_trails(const Effects *effects, const Raster *raster);
void effects_draw_sparks(const Effects *effects, const Raster *raster);

#endif
