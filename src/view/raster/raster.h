// The rasterizer: circles and lines in world coordinates become character cells.
#ifndef KIRIMAI_VIEW_RASTER_RASTER_H
#define KIRIMAI_VIEW_RASTER_RASTER_H

#include "base/geometry.h"
#include "player/canvas.h"
#include "player/look.h"

// A cell is twice as tall as it is wide.
#define CELL_ASPECT 2.0F

typedef struct {
    int column, row;
} Spot;

// From `least` up to, but not including, `most`.
typedef struct {
    Spot least, most;
} Area;

typedef struct {
    Canvas *canvas;
    Area clip;  // nothing is drawn outside it
    Vec origin; // the point of the world at the top left corner of the canvas
    float unit; // the width of a cell, in world units
    Glyphs glyphs;
} Raster;

// How a body is filled in. They differ in their characters, so they show without colour.
typedef enum { FILL_SOLID, FILL_FAINT, FILL_FLASH, FILL_STONE } Fill;

Spot raster_spot(const Raster *raster, Vec point);
Vec raster_centre(const Raster *raster, Spot spot);
// The cells inside the clip that the box touches.
Area raster_area(const Raster *raster, Box box);
// The part of the world inside the clip.
Box raster_box(const Raster *raster);

void raster_put(const Raster *raster, Spot spot, uint32_t glyph, Ink pen);
void raster_point(const Raster *raster, Vec point, uint32_t glyph, Ink pen);
// Centred on the spot, but moved sideways to stay in the clip.
void raster_label(const Raster *raster, Spot spot, const char *text, Ink pen);

// Each edge cell gets a glyph that looks like the part of it that is covered.
void raster_circle(const Raster *raster, Circle circle, Fill fill, Ink pen);
// Unbroken, and drawn with - \ | / by its slope.
void raster_line(const Raster *raster, Segment line, Ink pen);
// Part of a circle's edge, in one glyph. `sweep` may be negative.
void raster_arc(const Raster *raster, Circle circle, float from, float sweep, uint32_t glyph,
                Ink pen);

#endif
