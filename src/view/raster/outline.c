#include "view/raster/outline.h"

#include "base/trig.h"

Box outline_box(const Outline *outline) {
    if (outline->is_band)
        return box_around(outline->arc.circle);
    const Box last = box_around(outline->last);
    return box_with(box_with(box_around(outline->first), last.least), last.most);
}

static float capsule_gap(Circle first, Circle last, Vec point) {
    const Segment spine = {first.centre, last.centre};
    const Vec along = vec_sub(spine.to, spine.from);
    const float length_squared = vec_dot(along, along);
    const float share =
        length_squared > 0
            ? float_clamp(vec_dot(vec_sub(point, spine.from), along) / length_squared, 0, 1)
            : 0;
    return vec_distance(segment_at(spine, share), point) - first.radius -
           (last.radius - first.radius) * share;
}

static float band_gap(const Outline *band, Vec point) {
    const Arc *arc = &band->arc;
    const Vec offset = vec_sub(point, arc->circle.centre);
    const float distance = vec_length(offset), outside = distance - arc->circle.radius;
    const float widest = float_max(band->first_width, band->last_width);
    const float half = fabsf(arc->sweep) / 2;
    if (outside > 0 || -outside > widest || (half >= PI && band->first_width == band->last_width))
        return float_max(outside, -outside - widest);
    const float turn = angle_between(arc->from + arc->sweep / 2, vec_angle(offset));
    const float share = half > 0 ? float_clamp(0.5F + turn / arc->sweep, 0, 1) : 0;
    const float width = band->first_width + (band->last_width - band->first_width) * share;
    const float sideways = distance * float_clamp(0.8F * (fabsf(turn) - half), -1, 1);
    return float_max(float_max(outside, -outside - width), sideways);
}

float outline_gap(const Outline *outline, Vec point) {
    return outline->is_band ? band_gap(outline, point)
                            : capsule_gap(outline->first, outline->last, point);
}
