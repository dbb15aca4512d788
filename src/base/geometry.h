// Circles, segments and boxes. Shapes that only touch do not overlap.
#ifndef KIRIMAI_BASE_GEOMETRY_H
#define KIRIMAI_BASE_GEOMETRY_H

#include <stdbool.h>

#include "base/scalar.h"
#include "base/vec.h"

// A disc.
typedef struct {
    Vec centre;
    float radius;
} Circle;

// The straight line between two points.
typedef struct {
    Vec from, to;
} Segment;

// A rectangle whose sides lie along the axes.
typedef struct {
    Vec least, most;
} Box;

static inline bool circles_overlap(Circle a, Circle b) {
    const float reach = a.radius + b.radius;
    return vec_distance_squared(a.centre, b.centre) < reach * reach;
}

static inline Circle circle_grown(Circle circle, float margin) {
    return (Circle){circle.centre, circle.radius + margin};
}

// The shortest move that takes `circle` out of `other`, which it overlaps. Zero on the same centre.
static inline Vec circle_way_out(Circle circle, Circle other) {
    const Vec apart = vec_sub(circle.centre, other.centre);
    return vec_with_length(apart, circle.radius + other.radius - vec_length(apart));
}

static inline Vec segment_at(Segment segment, float share) {
    return vec_add(segment.from, vec_scale(vec_sub(segment.to, segment.from), share));
}

static inline Vec segment_nearest(Segment segment, Vec point) {
    const Vec along = vec_sub(segment.to, segment.from);
    const float length_squared = vec_dot(along, along);
    if (!(length_squared > 0))
        return segment.from;
    const float share = vec_dot(vec_sub(point, segment.from), along) / length_squared;
    return segment_at(segment, float_clamp(share, 0, 1));
}

static inline bool segment_overlaps(Segment segment, Circle circle) {
    return circles_overlap((Circle){segment_nearest(segment, circle.centre), 0}, circle);
}

// Which side of the segment's line the point is on, by the sign.
static inline float segment_side(Segment segment, Vec point) {
    return vec_dot(vec_across(vec_sub(segment.to, segment.from)), vec_sub(point, segment.from));
}

static inline bool segments_cross(Segment a, Segment b) {
    return segment_side(a, b.from) * segment_side(a, b.to) < 0 &&
           segment_side(b, a.from) * segment_side(b, a.to) < 0;
}

static inline Box box_shrunk(Box box, float margin) {
    return (Box){vec_add(box.least, vec(margin, margin)), vec_sub(box.most, vec(margin, margin))};
}

static inline Box box_around(Circle circle) {
    return box_shrunk((Box){circle.centre, circle.centre}, -circle.radius);
}

// Stretched, if need be, to hold the point.
static inline Box box_with(Box box, Vec point) {
    return (Box){vec(float_min(box.least.x, point.x), float_min(box.least.y, point.y)),
                 vec(float_max(box.most.x, point.x), float_max(box.most.y, point.y))};
}

static inline Vec box_nearest(Box box, Vec point) {
    return vec(float_clamp(point.x, box.least.x, box.most.x),
               float_clamp(point.y, box.least.y, box.most.y));
}

static inline bool box_overlaps(Box box, Circle circle) {
    return circles_overlap((Circle){box_nearest(box, circle.centre), 0}, circle);
}

// (0, 0) is the least corner and (1, 1) the most.
static inline Vec box_at(Box box, Vec share) {
    const Vec size = vec_sub(box.most, box.least);
    return vec_add(box.least, vec(size.x * share.x, size.y * share.y));
}

static inline Vec box_centre(Box box) {
    return vec_scale(vec_add(box.least, box.most), 0.5F);
}

#endif
