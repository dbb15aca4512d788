// A warning is ground painted with dots, which thicken from the attacker outwards as time runs out.
// A round one has a rim of '!', and a line has arrowheads.
#include "game/space/zone.h"
#include "view/layers.h"

static uint32_t arrowhead(Vec ahead) {
    if (fabsf(ahead.x) >= fabsf(ahead.y))
        return ahead.x > 0 ? '>' : '<';
    return ahead.y > 0 ? 'v' : '^';
}

static void paint_zone(const Raster *raster, const Zone *zone, float progress, Ink pen) {
    const Segment spine = zone_spine(zone);
    const Box ends = box_with((Box){spine.from, spine.from}, spine.to);
    const Area area = raster_area(raster, box_shrunk(ends, -zone->circle.radius));
    const float reached =
        progress * (zone->shape == SHAPE_LINE ? zone->extent : zone->circle.radius);
    for (Spot spot = area.least; spot.row < area.most.row; spot.row++) {
        for (spot.column = area.least.column; spot.column < area.most.column; spot.column++) {
            const Vec point = raster_centre(raster, spot);
            if (zone_gap(zone, point) < 0)
                raster_put(raster, spot, vec_distance(point, spine.from) < reached ? ':' : '.',
                           pen);
        }
    }
}

// However thin the zone is, this much of it shows.
static void draw_spine(const Raster *raster, const Zone *zone, float progress, Ink pen) {
    const int steps = int_min(float_floor(zone->extent / raster->unit), 2 * CANVAS_MAX_SIDE);
    for (int i = 0; i < steps; i++)
        raster_point(raster, segment_at(zone_spine(zone), (float)i / (float)steps),
                     (float)i < progress * (float)steps ? ':' : '.', pen);
    for (int i = 5; i < steps; i += 5)
        raster_point(raster, segment_at(zone_spine(zone), (float)i / (float)steps),
                     arrowhead(zone->ahead), pen);
}

static void draw_danger(const Raster *raster, const Zone *zone, float direction, float progress,
                        Ink pen) {
    paint_zone(raster, zone, progress, pen);
    const Circle rim = circle_grown(zone->circle, -raster->unit / 2);
    if (zone->shape == SHAPE_LINE)
        draw_spine(raster, zone, progress, pen);
    else if (zone->shape == SHAPE_ARC)
        raster_arc(raster, rim, direction - zone->extent / 2, zone->extent, '!', pen);
    else
        raster_arc(raster, rim, 0, TURN, '!', pen);
}

// Corners that close in on the letter of whoever is coming.
static void draw_arrival(const Raster *raster, Circle circle, const ActorRules *actor,
                         float progress) {
    const Ink pen = ink((Colour)actor->look.colour, 0);
    const float radius = circle.radius * (2 - progress);
    for (int corner = 0; corner < 4; corner++) {
        const Vec offset = vec_from_angle(((float)corner + 0.5F) * (PI / 2), radius);
        raster_point(raster, vec_add(circle.centre, offset), corner % 2 ? '/' : '\\', pen);
    }
    raster_label(raster, raster_spot(raster, circle.centre),
                 (const char[]){'(', actor->look.glyph, ')', 0}, pen);
}

// In a crowd, every warning at once would hide those that are aimed at the hero.
static bool matters(const Frame *frame, Entity entity, const Zone *zone) {
    const float gap = zone_gap(zone, hero_position(frame));
    if (is_friendly(frame, entity) && zone->shape != SHAPE_RING)
        return false;
    return !has_army_look(frame) || gap < 20;
}

// Nothing is painted beyond the walls.
static Raster inside_walls(const Frame *frame) {
    Raster raster = frame->raster;
    if (frame->world->ground.walled)
        raster.clip = raster_area(&raster, box_shrunk(frame->world->ground.box, raster.unit / 2));
    return raster;
}

void draw_warnings(const Frame *frame) {
    const World *world = frame->world;
    const Raster raster = inside_walls(frame);
    // An enemy army is red itself.
    const Colour danger = has_army_look(frame) ? COLOUR_YELLOW : COLOUR_RED;
    JOIN (entity, &world->warnings, &world->positions, &world->directions, &world->lifetimes) {
        const Warning *warning = warnings_at(&world->warnings, entity);
        const Circle circle = {*positions_at(&world->positions, entity), warning->radius};
        if (!box_overlaps(frame->in_sight, circle_grown(circle, warning->extent)))
            continue;
        const float direction = *directions_at(&world->directions, entity);
        const Zone zone = zone_of((Shape)warning->shape, circle, direction, warning->extent);
        const float progress =
            1 - (float)lifetimes_at(&world->lifetimes, entity)->ticks_left / (float)warning->ticks;
        const PendingSpawn *spawn = pending_spawns_find(&world->pending_spawns, entity);
        if (spawn && zone.shape == SHAPE_SPAWN)
            draw_arrival(&raster, circle, spawn->actor, progress);
        else if (spawn && is_friendly(frame, entity) && spawn->actor->touch.hurts == HURTS_ENEMIES)
            raster_arc(&raster, circle, 0, TURN, '.', ink((Colour)spawn->actor->look.colour, 0));
        else if (matters(frame, entity, &zone))
            draw_danger(&raster, &zone, direction, progress, ink(danger, 0));
    }
}
