// The rasterizer: circles and lines in world coordinates become character cells.
#ifndef KIRIMAI_VIEW_RASTER_RASTER_H
#define KIRIMAI_VIEW_RASTER_RASTER_H

#include "base/geometry.h"
#include "canvas/canvas.h"
#include "canvas/look.h"

// A cell is twice as tall as it is wide.
#define CELL_ASPECT 2.0F

// The place of a cell.
typedef struct {
    int column, row;
} Spot;

// From `least` up to, but not including, `most`.
typedef struct {
    Spot least, most;
} Area;

// The area of that size which has the spot in the middle of its top row.
static inline Area area_under(Spot spot, Spot size) {
    const int left = spot.column - size.column / 2;
    return (Area){{left, spot.row}, {left + size.column, spot.row + size.row}};
}

// What a cell shows, in rising order of importance. Nothing is drawn over a higher layer.
typedef enum {
    LAYER_FLOOR, // with the outer walls, and all effects
    LAYER_WARNING,
    LAYER_WARNING_AIMED, // one that covers the hero
    LAYER_WARNING_NEXT,  // the filled part of the first of those to strike
    LAYER_SOLID,
    LAYER_FIGHTER,
    LAYER_WORDS,
} Layer;

static inline bool layer_is_warning(Layer layer) {
    return layer >= LAYER_WARNING && layer <= LAYER_WARNING_NEXT;
}

// A canvas, and where the world lies on it.
typedef struct {
    Canvas *canvas;
    Area clip;  // nothing is drawn outside it
    Vec origin; // the point of the world at the top left corner of the canvas
    float unit; // the width of a cell, in world units
    Glyphs glyphs;
    int *work;       // how many more cells shapes may visit, or NULL for any number
    uint8_t *layers; // a depth buffer, with the Layer of each cell, or NULL to draw over anything
    Layer layer;     // of what is being drawn
} Raster;

static inline Raster raster_on(const Raster *raster, Layer layer) {
    Raster moved = *raster;
    moved.layer = layer;
    return moved;
}

// How a body is filled in. They differ in their characters, so they show without colour.
typedef enum { FILL_SOLID, FILL_FAINT, FILL_FLASH, FILL_STONE } Fill;

// Whether there was any work left to spend. It keeps a frame quick whatever the rules put in view.
static inline bool raster_spend(const Raster *raster, int cells) {
    if (!raster->work)
        return true;
    const bool had_some = *raster->work > 0;
    *raster->work -= had_some ? int_max(cells, 1) : 0;
    return had_some;
}

static inline bool raster_holds(const Raster *raster, Spot spot) {
    const Area clip = raster->clip;
    return spot.column >= clip.least.column && spot.column < clip.most.column &&
           spot.row >= clip.least.row && spot.row < clip.most.row;
}

// In columns and rows, with their fractions.
static inline Vec raster_cells(const Raster *raster, Vec point) {
    const Vec offset = vec_sub(point, raster->origin);
    return vec(offset.x / raster->unit, offset.y / (raster->unit * CELL_ASPECT));
}

static inline Spot raster_spot(const Raster *raster, Vec point) {
    const Vec cells = raster_cells(raster, point);
    return (Spot){float_floor(cells.x), float_floor(cells.y)};
}

static inline Vec raster_world(const Raster *raster, float column, float row) {
    return vec_add(raster->origin, vec(column * raster->unit, row * raster->unit * CELL_ASPECT));
}

static inline Vec raster_centre(const Raster *raster, Spot spot) {
    return raster_world(raster, (float)spot.column + 0.5F, (float)spot.row + 0.5F);
}

// The cells inside the clip that the box touches.
Area raster_area(const Raster *raster, Box box);
// The part of the world inside the clip.
Box raster_box(const Raster *raster);

// These two take a spot that is on the canvas.
static inline Layer raster_layer_at(const Raster *raster, Spot spot) {
    return raster->layers ? (Layer)raster->layers[spot.row * raster->canvas->columns + spot.column]
                          : LAYER_FLOOR;
}

// Takes the cell for the raster's layer, unless a higher one has it.
static inline bool raster_claim(const Raster *raster, Spot spot) {
    if (raster_layer_at(raster, spot) > raster->layer)
        return false;
    if (raster->layers)
        raster->layers[spot.row * raster->canvas->columns + spot.column] = (uint8_t)raster->layer;
    return true;
}

static inline void raster_put(const Raster *raster, Spot spot, uint32_t glyph, Ink pen) {
    if (raster_holds(raster, spot) && raster_claim(raster, spot))
        canvas_put(raster->canvas, spot.column, spot.row, glyph, pen);
}

void raster_point(const Raster *raster, Vec point, uint32_t glyph, Ink pen);
// Centred on the spot, but moved sideways to stay in the clip. It goes over any layer.
void raster_label(const Raster *raster, Spot spot, const char *text, Ink pen);
// Each edge cell gets a glyph that looks like the part of it that is covered.
void raster_circle(const Raster *raster, Circle circle, Fill fill, Ink pen);
// Unbroken, and drawn with - \ | / by its slope.
void raster_line(const Raster *raster, Segment line, Ink pen);
// Part of a circle's edge, in one glyph. `sweep` may be negative.
void raster_arc(const Raster *raster, Circle circle, float from, float sweep, uint32_t glyph,
                Ink pen);

// Steps along a line, over cells that are each divided into parts. There is one step for each
// column, or each row if the line is steep, so it cannot have a gap.
typedef struct {
    Spot spot;    // in parts
    float across; // how far through that part the line passes, from 0 to 1
    Vec from;
    float low, high, slope;
    int next, last;
    bool steep;
} LineWalk;

// Only the steps inside the clip are taken, however long the line is.
LineWalk line_walk(const Raster *raster, Segment line, Spot parts);
bool line_walk_next(LineWalk *walk);

// The character that points this way, and the one of a plate that faces this way.
char arrowhead(Vec ahead);
char plate_glyph(Vec out);

// A glyph is picked for a cell by which parts of it a shape covers.
enum { COVERAGE_SIDE = 4 };

// A bit for each of 4 x 4 sample points, row by row from the top left.
typedef uint16_t Coverage;

// 0 when too little is covered to draw anything.
uint32_t coverage_glyph(Coverage covered, Glyphs glyphs, Fill fill);

// Between a block or sextant character and its parts: a bit for each, in rows of two from the top
// left. Any other character has no parts.
uint32_t mosaic_glyph(unsigned parts, Glyphs glyphs);
unsigned mosaic_parts(uint32_t glyph, Glyphs glyphs);

#endif
