// The ground that a warning covers. The view paints it and the bots keep out of it.
#ifndef KIRIMAI_GAME_SPACE_ZONE_H
#define KIRIMAI_GAME_SPACE_ZONE_H

#include "base/trig.h"
#include "game/components.h"

// A warning's shape, placed and turned.
typedef struct {
    Shape shape;
    Circle circle; // for a line, that at its start
    Vec ahead;     // of length 1
    float extent;
    Vec half_arc; // the cosine and sine of half an arc's angle
} Zone;

static inline Zone zone_of(Shape shape, Circle circle, float direction, float extent) {
    return (Zone){shape, circle, vec_from_angle(direction, 1), extent,
                  vec_from_angle(extent / 2, 1)};
}

static inline Segment zone_spine(const Zone *zone) {
    const float length = zone->shape == SHAPE_LINE ? zone->extent : 0;
    return (Segment){zone->circle.centre,
                     vec_add(zone->circle.centre, vec_scale(zone->ahead, length))};
}

// How far the point is from the zone: negative inside it.
static inline float zone_gap(const Zone *zone, Vec point) {
    const float gap =
        vec_distance(segment_nearest(zone_spine(zone), point), point) - zone->circle.radius;
    if (zone->shape != SHAPE_ARC)
        return gap;
    // An arc is the same on both sides of `ahead`, so fold one onto the other.
    const Vec offset = vec_sub(point, zone->circle.centre);
    const Vec folded =
        vec(vec_dot(offset, zone->ahead), fabsf(vec_dot(offset, vec_across(zone->ahead))));
    if (vec_dot(folded, vec_across(zone->half_arc)) <= 0)
        return gap;
    const Segment edge = {vec(0, 0), vec_scale(zone->half_arc, zone->circle.radius)};
    return vec_distance(segment_nearest(edge, folded), folded);
}

// The ticks from the end of a warning until its attack reaches the body. Warning explains `lead`
// and `speed`.
static inline float zone_delay(const Zone *zone, float lead, float speed, Circle body) {
    const Vec offset = vec_sub(body.centre, zone->circle.centre);
    if (speed == 0)
        return 0;
    if (zone->shape == SHAPE_LINE)
        return float_max(vec_dot(offset, zone->ahead) - lead - zone->circle.radius - body.radius,
                         0) /
               speed;
    const float to_centre =
        (vec_angle(offset) - vec_angle(zone->ahead) - lead) * (speed > 0 ? 1.0F : -1.0F);
    const float half_width = body.radius / float_max(vec_length(offset), body.radius);
    return float_max(angle_wrap(to_centre + half_width) - 2 * half_width, 0) / fabsf(speed);
}

// The ticks until a body that keeps its velocity touches one that stands, or INFINITY.
static inline float ticks_to_contact(Circle mover, Vec velocity, Circle body) {
    const Vec gap = vec_sub(body.centre, mover.centre);
    const float reach = mover.radius + body.radius, speed = vec_length(velocity);
    if (circles_overlap(mover, body))
        return 0;
    const float along = speed > 0 ? vec_dot(gap, velocity) / speed : 0;
    const float spare = reach * reach - (vec_dot(gap, gap) - along * along);
    return along > 0 && spare > 0 ? (along - sqrtf(spare)) / speed : INFINITY;
}

#endif
