// The two forms that every filled shape of the lit look is made of.
#ifndef KIRIMAI_VIEW_RASTER_OUTLINE_H
#define KIRIMAI_VIEW_RASTER_OUTLINE_H

#include "base/geometry.h"

// Part of a circle's edge. `sweep` may be negative.
typedef struct {
    Circle circle;
    float from, sweep;
} Arc;

// A capsule, which is all that lies between two circles: a disc, a lane, a horn. Or a band inside
// an arc, whose width changes from one end to the other: a ring, a sector, a crescent.
typedef struct {
    bool is_band;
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

Box outline_box(const Outline *outline);
// About how far the point is from the outline: negative inside it.
float outline_gap(const Outline *outline, Vec point);

#endif
