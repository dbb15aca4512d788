// What makes a fight felt: sparks, flashes, fading arcs, stains, and the pauses of the clock. They
// advance once a tick from what happened in the World, and nothing in the game reads them.
#ifndef KIRIMAI_VIEW_WORLD_EFFECTS_H
#define KIRIMAI_VIEW_WORLD_EFFECTS_H

#include "game/world.h"
#include "view/looks/theme.h"
#include "view/world/boss_intro.h"

enum { MAX_SPARKS = 64, MAX_TRAILS = 48, MAX_FLASHES = 32, MAX_SWINGS = 16, MAX_GHOSTS = 12 };
enum { MAX_BURSTS = 16, MAX_STAINS = 96 };
enum {
    SPARK_TICKS = 12,
    TRAIL_TICKS = 10,
    SWING_TICKS = 12,
    GHOST_TICKS = 15,
    BURST_TICKS = 21,
    WORD_TICKS = 36
};

// A speck that flies from a hit.
typedef struct {
    Vec position, velocity;
    int ticks_left;
    Ink pen;
    char glyph;
} Spark;

// The part of a circle that the tip of a blade passed in one tick.
typedef struct {
    Arc arc;
    int ticks_left;
    Ink pen;
} Trail;

// All that a blade has passed in one swing, from where it is now backwards.
typedef struct {
    Arc arc;
    int ticks_left;
    Tint tint;
} Swing;

// A body that was struck. It flashes, and then shows its health for a while.
typedef struct {
    Entity entity;
    int ticks_left;
} Flash;

// An after-image of a dash.
typedef struct {
    Body body;
    int ticks_left;
} Ghost;

// A ring of light and shards that widens from a death, a parry or the like.
typedef struct {
    Circle circle;
    int ticks_left;
    Tint tint;
} Burst;

// Where someone fell.
typedef struct {
    Circle circle;
    Tint tint;
} Stain;

// What a blow came to, written over the place: "parry", "clash".
typedef struct {
    Vec position;
    const char *text; // a literal
    int ticks_left;
    Colour colour;
} Word;

// All zeros is no effects. In each array, a new one takes the place of the oldest.
typedef struct {
    Spark sparks[MAX_SPARKS];
    Trail trails[MAX_TRAILS];
    Swing swings[MAX_SWINGS]; // first each seat's, then the others' by their entity
    Flash flashes[MAX_FLASHES];
    Ghost ghosts[MAX_GHOSTS];
    Burst bursts[MAX_BURSTS];
    Stain stains[MAX_STAINS];
    Word word;
    unsigned sparks_made, trails_made, flashes_made, ghosts_made, bursts_made, stains_made;
    int wave;           // whose floor the stains are on
    unsigned ticks;     // since the effects began, for what flickers
    float health_shown; // the hero's, draining down to what it is
    int pause_ticks;    // by which the last tick's hits would delay the clock
    BossIntro boss_intro;
} Effects;

Effects effects_of(const World *world, int viewer);
void effects_advance(Effects *effects, const World *world, int viewer);
bool effects_flash(const Effects *effects, Entity entity);
bool effects_lately_struck(const Effects *effects, Entity entity);

#endif
