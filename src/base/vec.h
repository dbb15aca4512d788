// Two-dimensional vectors. In the world, y points down.
#ifndef KIRIMAI_BASE_VEC_H
#define KIRIMAI_BASE_VEC_H

#include <math.h>

// A point, or the step from one to another.
typedef struct {
    float x, y;
} Vec;

static inline Vec vec(float x, float y) {
    return (Vec){x, y};
}

static inline Vec vec_add(Vec a, Vec b) {
    return vec(a.x + b.x, a.y + b.y);
}

static inline Vec vec_sub(Vec a, Vec b) {
    return vec(a.x - b.x, a.y - b.y);
}

static inline Vec vec_scale(Vec v, float factor) {
    return vec(v.x * factor, v.y * factor);
}

static inline float vec_dot(Vec a, Vec b) {
    return a.x * b.x + a.y * b.y;
}

// A quarter turn from +x towards +y.
static inline Vec vec_across(Vec v) {
    return vec(-v.y, v.x);
}

static inline float vec_length(Vec v) {
    return sqrtf(vec_dot(v, v));
}

static inline float vec_distance_squared(Vec a, Vec b) {
    const Vec gap = vec_sub(a, b);
    return vec_dot(gap, gap);
}

static inline float vec_distance(Vec a, Vec b) {
    return sqrtf(vec_distance_squared(a, b));
}

// A vector too short to have a direction gives zero.
static inline Vec vec_with_length(Vec v, float length) {
    const float present = vec_length(v);
    return present > 1e-6F ? vec_scale(v, length / present) : vec(0, 0);
}

static inline Vec vec_at_most(Vec v, float length) {
    return vec_dot(v, v) > length * length ? vec_with_length(v, length) : v;
}

#endif
