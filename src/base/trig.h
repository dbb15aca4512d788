// Trigonometry that gives the same bits on every machine, which libm's does not. Angles are
// radians from +x towards +y, and results are good to 1e-6.
#ifndef KIRIMAI_BASE_TRIG_H
#define KIRIMAI_BASE_TRIG_H

#include "base/vec.h"

#define PI 3.14159265358979F
#define TURN (2 * PI)

static inline float radians(float degrees) {
    return degrees * (PI / 180);
}

// (cosine, sine) times `length`.
Vec vec_from_angle(float angle, float length);
// In [0, TURN), and 0 for the zero vector.
float vec_angle(Vec v);
enum { ANGLE_BATCH = 16 };
// The vec_angle of the first `count` vectors, in a fraction of the time. Both arrays must hold
// ANGLE_BATCH, since it goes four at a time.
void vec_angles(float *restrict angles, const Vec *restrict vectors, int count);
// The same direction, in [0, TURN).
float angle_wrap(float angle);
// The shorter turn from one direction to another, in [-PI, PI].
float angle_between(float from, float to);
// `from`, turned towards `to` by no more than `step`.
float angle_towards(float from, float to, float step);

#endif
