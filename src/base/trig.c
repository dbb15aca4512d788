#include "base/trig.h"

#include <float.h>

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

// For 0 <= rise <= run, and run > 0.
static float first_octant_angle(float rise, float run) {
    // Past a sixteenth of a turn the series is slow, so measure from the diagonal.
    const float steep = (float)(rise > 0.41421356F * run);
    const float x = (rise - steep * run) / (run + steep * rise);
    const float xx = x * x;
    const float tail = 1.0F / 9 + xx * (-1.0F / 11 + xx * (1.0F / 13 + xx * (-1.0F / 15)));
    const float series = x + x * xx * (-1.0F / 3 + xx * (1.0F / 5 + xx * (-1.0F / 7 + xx * tail)));
    return steep * (PI / 4) + series;
}

float vec_angle(Vec v) {
    const float x = fabsf(v.x), y = fabsf(v.y);
    if (!(x + y > 0))
        return 0;
    // A table, as branches on a direction cannot be predicted: the nearest axis, and the way from
    // it.
    static const float axes[] = {0, PI / 2, PI, PI / 2, TURN, 3 * PI / 2, PI, 3 * PI / 2};
    static const float ways[] = {1, -1, -1, 1, -1, 1, 1, -1};
    const int octant = (y > x) | (v.x < 0) << 1 | (v.y < 0) << 2;
    const float angle =
        axes[octant] + ways[octant] * first_octant_angle(float_min(x, y), float_max(x, y));
    return angle < TURN ? angle : 0;
}

float angle_wrap(float angle) {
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
