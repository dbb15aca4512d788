#include "input/pointer.h"

#include <math.h>

// A cell is about twice as high as it is wide.
static const float row_height = 2;
// In cells on each axis. The hero sets out again only from further away than it stops, so that it
// does not tremble on the spot.
static const float stops_within = 0.5F, rests_within = 0.9F;
// The sines of 22.5 degrees, which divides the circle into eight equal parts, and of 10 more and
// less. A heading is kept a little past its part, or the hero would zigzag along the border.
static const float turns_from = 0.38F, joins_from = 0.54F, leaves_below = 0.22F;

static Buttons along_axis(Buttons heading, float share, Buttons less, Buttons more) {
    const Buttons way = share < 0 ? less : more;
    const float least = heading == 0 ? turns_from : heading & way ? leaves_below : joins_from;
    return fabsf(share) > least ? way : 0;
}

Buttons pointer_take(Pointer *pointer) {
    const float near = pointer->heading ? stops_within : rests_within;
    const float columns = pointer->target.x - pointer->hero.x;
    const float rows = pointer->target.y - pointer->hero.y;
    if (!pointer->leads || (fabsf(columns) <= near && fabsf(rows) <= near))
        return pointer->heading = 0;
    const float down = rows * row_height, distance = sqrtf(columns * columns + down * down);
    pointer->heading = along_axis(pointer->heading, columns / distance, BUTTON_LEFT, BUTTON_RIGHT) |
                       along_axis(pointer->heading, down / distance, BUTTON_UP, BUTTON_DOWN);
    return pointer->heading;
}
