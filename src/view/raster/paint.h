// Paints shapes on the cells of a lit canvas. In ASCII a cell that is mostly covered takes the
// colour as its background, and an edge gets a character. In blocks and sextants a cell holds two
// colours, and its character says which part has which.
#ifndef KIRIMAI_VIEW_RASTER_PAINT_H
#define KIRIMAI_VIEW_RASTER_PAINT_H

#include "view/raster/raster.h"
#include "view/raster/tint.h"

// Part of a circle's edge. `sweep` may be negative.
typedef struct {
    Circle circle;
    float from, sweep;
} Arc;

// A capsule, which is all that lies between two circles: a disc, a lane, a horn. Or a band inside
// an arc, whose width changes from one end to the other: a ring, a sector, a crescent. Or a box.
typedef struct {
    bool is_band, is_box;
    Box box;
    Circle first, last;
    Arc arc;
    float first_width, last_width;
} Outline;

static inline Outline outline_capsule(Circle first, Circle last) {
    return (Outline){.first = first, .last = last};
}

static inline Outline outline_disc(Circle circle) {
    return outline_capsule(circle, circle);
}

static inline Outline outline_band(Arc arc, float first_width, float last_width) {
    return (Outline){
        .is_band = true, .arc = arc, .first_width = first_width, .last_width = last_width};
}

static inline Outline outline_of_box(Box box) {
    return (Outline){.is_box = true, .box = box};
}

// `texture` is the ASCII character of the cells inside it.
void paint_fill(const Raster *raster, Outline outline, Tint tint, char texture);
// Tints the floor, and leaves ASCII characters as they are.
void paint_wash(const Raster *raster, Outline outline, Tint tint, float opacity);
// Covers what is there with the glyph and the pen's background, and has a hard edge. In ASCII, a
// space leaves the marks of another warning.
void paint_flat(const Raster *raster, Outline outline, char glyph, Ink pen);
// Darkens all but warnings, and wipes the ASCII characters.
void paint_shade(const Raster *raster, Outline outline);
// The thinnest unbroken line.
void paint_line(const Raster *raster, Segment line, Ink pen);
// The same along an arc. In ASCII, a glyph of 0 asks for characters that follow the curve.
void paint_arc(const Raster *raster, Arc arc, char glyph, Ink pen);
// The smallest mark: the glyph in ASCII, and otherwise one part of a cell.
void paint_dot(const Raster *raster, Vec point, char glyph, Ink pen);
// The background of the cell, or of most of it.
Tint paint_under(const Raster *raster, Spot spot);
// Darkens a cell that has tints, as in a panel's shadow.
void darken_cell(Canvas *canvas, int column, int row, float factor);

#endif
