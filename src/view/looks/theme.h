// The scene is described once, as shapes with a role. A Renderer turns each role into the cells of
// one look, in any glyph set. A new kind of thing is made of these roles, and so shows in all.
#ifndef KIRIMAI_VIEW_LOOKS_THEME_H
#define KIRIMAI_VIEW_LOOKS_THEME_H

#include "game/space/ground.h"
#include "game/space/zone.h"
#include "view/raster/paint.h"

// The place where a fight is: its ground and its colours, as 0xRRGGBB.
typedef struct {
    const Ground *ground;
    const char *texture; // the characters that are strewn on the floor
    uint32_t floor, wall, drop, light;
    bool scrolls; // so that every mark on the floor costs bytes
    bool bare;    // the link is too slow for any
} Scenery;

// Ground on which an attack is about to land.
typedef struct {
    Zone zone;
    float direction;
    float stop;     // how far along a lane the attack gets before a pillar or a wall ends it
    float progress; // from 0, to 1 at the strike
    bool due;       // the strike is a moment away
    bool unguardable;
    Colour colour;
} Danger;

// The silhouettes of what is no actor.
enum { SILHOUETTE_DISC = -1, SILHOUETTE_GATE = -2, SILHOUETTE_GEM = -3, SILHOUETTE_PILLAR = -4 };

// Every danger has these tints: the ground it covers, the part that has filled, that part at the
// last moment, and the characters on it.
#define TINT_WAITING TINT(0xCC262C, 52)
#define TINT_FILLED TINT(0xC8201C, 124)
#define TINT_DUE TINT(0xE83410, 160)
#define TINT_DANGER TINT(0xFF8468, 209)

// Anything solid: a fighter, a prop, a pillar.
typedef struct {
    Circle circle; // as its animation swells and shrinks it
    float radius;  // at rest
    float direction;
    int silhouette; // a Silhouette, or one of those above
    int stride;     // 0 when it stands, and 1 or 2 by turns as it walks
    Fill fill;
    Ink pen;
} Body;

// The roles, from the floor up.
typedef struct {
    void (*floor)(const Raster *raster, const Scenery *scenery);
    // A shadow, a stain or a glow. It has no characters.
    void (*light)(const Raster *raster, Outline outline, Tint tint, float opacity);
    void (*danger)(const Raster *raster, const Danger *danger);
    void (*walls)(const Raster *raster, const Scenery *scenery);
    // A dark margin round a hero, which keeps it apart from whatever it stands in.
    void (*margin)(const Raster *raster, Circle body);
    void (*body)(const Raster *raster, const Body *body);
    void (*blade)(const Raster *raster, Segment blade, Ink pen);
    // A plate, held along the arc.
    void (*shield)(const Raster *raster, Arc arc, Ink pen);
    // The effects: a thin curve, and a speck.
    void (*arc)(const Raster *raster, Arc arc, char glyph, Ink pen);
    void (*spark)(const Raster *raster, Vec point, char glyph, Ink pen);
} Renderer;

// The sketch is the plain look with drawings for bodies, which discs would not tell from terrain.
extern const Renderer plain_renderer, sketch_renderer, lit_renderer;

#endif
