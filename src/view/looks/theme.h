// The scene is described once, as shapes with a role. A look's Theme turns each role into cells, in
// any glyph set, and holds all else in which the looks differ. So the rest of the view never asks
// which look it is drawing, and a new kind of thing that is made of these roles shows in all.
#ifndef KIRIMAI_VIEW_LOOKS_THEME_H
#define KIRIMAI_VIEW_LOOKS_THEME_H

#include "base/trig.h"
#include "game/world.h"
#include "view/raster/paint.h"

// The place where a fight is: its ground and its colours, as 0xRRGGBB.
typedef struct {
    const Ground *ground;
    const char *texture; // the characters that are strewn on the floor
    uint32_t floor, wall, drop, light;
    bool scrolls; // so that every mark on the floor costs bytes
    bool bare;    // the link is too slow for any
} Scenery;

// Ground that an attack will hit. The raster's layer says how much it matters to the hero.
typedef struct {
    bool unguardable;
    bool is_filled; // it is the part of a dim warning that tells how much of its time is gone
    char burning;   // the character of a blast or a fire that hurts already, or 0
    Colour colour;
} Danger;

// The silhouettes of what is no actor.
enum { SILHOUETTE_DISC = -1, SILHOUETTE_GATE = -2, SILHOUETTE_GEM = -3, SILHOUETTE_PILLAR = -4 };

// Behind a menu's chosen row.
#define TINT_CHOSEN TINT(0x1C5A66, 23)

// Anything solid: a fighter, a prop, a pillar.
typedef struct {
    Circle circle; // as its animation swells and shrinks it
    float radius;  // at rest
    float direction;
    int silhouette;              // a Silhouette, or one of those above
    const DrawingRules *drawing; // or NULL for the stock one of its silhouette
    FigurePose pose;
    bool is_hero;
    Fill fill;
    Ink pen;
} Body;

// A bar of health in one row. After its full cells come those that were just lost.
typedef struct {
    Spot start;
    int width; // without the cell at each end
    int full, draining;
    int parts; // the equal parts that it is divided into, as a boss's is by its phases
    Ink pen;
} Bar;

// Who stands on the ground that one cell of the map covers.
typedef struct {
    int friends, enemies;
    char enemy_captain; // its letter, or 0
    bool friendly_captain, hero;
} MapCell;

// One look.
typedef struct {
    // The roles, from the floor up.
    void (*floor)(const Raster *raster, const Scenery *scenery);
    // A shadow or a glow. It has no characters, lies under all but the floor, and is too dim to
    // flash.
    void (*light)(const Raster *raster, Outline outline, Tint tint, float opacity);
    void (*danger)(const Raster *raster, Outline outline, const Danger *danger);
    // All the ground outside the circle hurts.
    void (*hazard)(const Raster *raster, const Ground *ground, Circle safe);
    void (*walls)(const Raster *raster, const Scenery *scenery);
    // A dark margin round a hero, which keeps it apart from whatever it stands in.
    void (*margin)(const Raster *raster, Circle body);
    void (*body)(const Raster *raster, const Body *body);
    void (*blade)(const Raster *raster, Segment blade, Ink pen);
    // A plate, held along the arc.
    void (*shield)(const Raster *raster, Arc arc, Ink pen);
    // An arc is drawn in the glyph. A curve is as thin as can be, and else in the glyph.
    void (*arc)(const Raster *raster, Arc arc, char glyph, Ink pen);
    void (*curve)(const Raster *raster, Arc arc, char glyph, Ink pen);
    void (*spark)(const Raster *raster, Vec point, char glyph, Ink pen);
    void (*bar)(Canvas *canvas, const Bar *bar);
    // Part of a stroke of a large letter.
    void (*stroke)(Canvas *canvas, Spot start, int width, Ink pen);
    Cell (*map_cell)(MapCell cell);

    Fill prop_fill, safe_hero_fill, distant_fill;
    uint16_t letter_style;                // of an enemy's letter
    uint16_t emphasis;                    // a style that only adorns
    Colour caption;                       // of a word that names a figure or a key
    Colour notice;                        // of words on the floor
    Ink chosen;                           // a menu's chosen row
    const char *spent_dash, *spent_guard; // in the status line
    int inset; // in cells, of the bottom line's text and of large letters on their band

    bool tints;          // cells have them, so they are worth working out
    bool figures;        // bodies have heads and feet, and are not discs
    bool capsules;       // and one that has no picture is a figure of capsules
    bool glow;           // `light` shows, and so do bursts and crescents
    bool health_bars;    // over the enemies who were lately struck
    bool friends_on_top; // their letters too go over everything, as the enemies' do
    bool boss_intro;     // a boss has a name card, and the clock pauses for that
    bool shows_build;    // upgrades are named in the bottom line, and have their icons in menus
    bool ornaments;      // petals for a victory
    bool wide_view; // a large terminal shows more ground, and the title's view follows its fight
} Theme;

// For menus and large letters, which are the same on any ground.
const Theme *theme_of_canvas(const Canvas *canvas);
// `world` may be NULL.
const Theme *theme_for(const Look *look, const World *world);

#endif
