#include "base/trig.h"

#include <float.h>
#include <stdint.h>
#include <string.h>

#include "base/scalar.h"

// The x87 keeps extra digits between steps, and a recording would then not verify elsewhere.
_Static_assert(FLT_EVAL_METHOD == 0 || FLT_EVAL_METHOD == 16,
               "floats must be computed as floats: on 32-bit x86 use -msse2 -mfpmath=sse");

Vec vec_from_angle(float angle, float length) {
    // A quarter turn in two parts: the first has so few digits that its multiples are exact.
    const float quarter_head = 1.5703125F, quarter_tail = 4.83826794897e-4F;
    const int quarters = float_round(angle * (2 / PI));
    const float x = angle - (float)quarters * quarter_head - (float)quarters * quarter_tail;
    // Within an eighth of a turn, these terms of the Taylor series are all that a float can hold.
    const float xx = x * x;
    const float sine =
        x + x * xx * (-1.0F / 6 + xx * (1.0F / 120 + xx * (-1.0F / 5040 + xx * (1.0F / 362880))));
    const float cosine =
        1 + xx * (-1.0F / 2 + xx * (1.0F / 24 + xx * (-1.0F / 720 + xx * (1.0F / 40320))));
    const float values[] = {cosine, -sine, -cosine, sine};
    const unsigned quadrant = (unsigned)quarters;
    return vec(values[quadrant % 4] * length, values[(quadrant + 3) % 4] * length);
}

// The value or zero. Compilers make a branch of any plainer way to say it.
static inline float float_if(int condition, float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    bits &= -(uint32_t)condition;
    memcpy(&value, &bits, sizeof value);
    return value;
}

// It has no branch: one on a direction cannot be predicted, and a loop with none is vectorized.
__attribute__((always_inline)) static inline float angle_of(Vec v) {
    const float across = fabsf(v.x), down = fabsf(v.y);
    const float rise = float_min(across, down), run = float_max(down, across);
    // Past a sixteenth of a turn the series is slow, so measure from the diagonal.
    const int steep = rise > 0.41421356F * run;
    const float x = (rise - float_if(steep, run)) / (run + float_if(steep, rise));
    const float xx = x * x;
    const float tail = 1.0F / 9 + xx * (-1.0F / 11 + xx * (1.0F / 13 + xx * (-1.0F / 15)));
    const float series = x + x * xx * (-1.0F / 3 + xx * (1.0F / 5 + xx * (-1.0F / 7 + xx * tail)));
    const float from_axis = float_if(steep, PI / 4) + series;
    // The nearest axis, in quarter turns, and the way from it.
    const int tall = down > across, left = v.x < 0, up = v.y < 0;
    const int quarters = tall + 2 * ((left & !tall) | (up & tall)) + 4 * (up & !left & !tall);
    const float way = (float)(1 - 2 * (tall ^ left ^ up));
    const float angle = (float)quarters * (PI / 2) + way * from_axis;
    return float_if((angle < TURN) & (across + down > 0), angle);
}

float vec_angle(Vec v) {
    return angle_of(v);
}

void vec_angles(float *restrict angles, const Vec *restrict vectors, int count) {
    for (int i = 0; i < ((count + 3) & ~3); i++)
        angles[i] = angle_of(vectors[i]);
}

float angle_wrap(float angle) {
    if (angle >= 0 && angle < 6) // as most are, and the rest of this would not change it
        return angle;
    const float wrapped = angle - TURN * (float)float_floor(angle * (1 / TURN));
    return wrapped >= 0 && wrapped < TURN ? wrapped : 0;
}

float angle_between(float from, float to) {
    return angle_wrap(to - from + PI) - PI;
}

float angle_towards(float from, float to, float step) {
    const float needed = angle_between(from, to);
    return fabsf(needed) <= step ? to : angle_wrap(from + float_clamp(needed, -step, step));
}
