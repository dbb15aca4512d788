// What makes a fight felt: sparks, flashes, fading arcs, and the pauses of the clock. They advance
// once a tick from what happened in the World, and nothing in the game reads them.
#ifndef KIRIMAI_VIEW_WORLD_EFFECTS_H
#define KIRIMAI_VIEW_WORLD_EFFECTS_H

#include "game/world.h"
#include "view/looks/theme.h"
#include "view/world/boss_intro.h"

enum { MAX_SPARKS = 24, MAX_STRUCK = 32, MAX_BURSTS = 24 };

// A speck that flies from a hit.
typedef struct {
    Vec position, velocity;
    int ticks_left;
    Ink pen;
} Spark;

// All that a hero's blade has passed in one swing, from where it is now backwards.
typedef struct {
    Arc arc;
    int ticks_left;
    Ink pen;
} Swing;

// A body that was struck. It may flash, and shows its health for a while.
typedef struct {
    Entity entity;
    int ticks_left;
    int flash_ticks_left;
    int rest_ticks_left; // until it may flash again
} Struck;

// A pool of light that fades: from a death or a parry, or in the wake of a dash.
typedef struct {
    Circle circle;
    int ticks_left;
    Tint tint;
    bool widens; // into a ring
} Burst;

// What a blow came to, written over the place: "parried!", "clash!".
typedef struct {
    Vec position;
    const char *text; // a literal
    int ticks_left;
    Colour colour;
} Word;

enum { DEATHBLOW_TICKS = 36 };

// The stroke of the last deathblow.
typedef struct {
    Vec place;
    int ticks_left;
    bool is_from_left;
    bool is_great; // it was on a boss or a hero
} Deathblow;

// All zeros is no effects. A new spark or burst takes the place of the oldest.
typedef struct {
    Spark sparks[MAX_SPARKS];
    Swing swings[2 * MAX_SEATS]; // for each seat's two blades
    Struck struck[MAX_STRUCK];
    Burst bursts[MAX_BURSTS];
    Word word;
    Deathblow deathblow;
    unsigned sparks_made, bursts_made;
    float health_shown; // the hero's, draining down to what it is
    int pause_ticks;    // by which the last tick's hits would delay the clock
    BossIntro boss_intro;
} Effects;

Effects effects_of(const World *world, int viewer);
void effects_advance(Effects *effects, const World *world, int viewer);
// No body flashes more than three times a second, and a boss only for a strong blow.
bool effects_flash(const Effects *effects, Entity entity);
bool effects_lately_struck(const Effects *effects, Entity entity);

#endif
