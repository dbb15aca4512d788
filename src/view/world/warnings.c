// Where attacks are about to land, and where enemies are about to appear.
#include "game/space/terrain.h"
#include "view/layers.h"
#include "view/world/appearance.h"

// Corners that close in on the letter of whoever is coming.
static void draw_arrival(const Frame *frame, const Raster *raster, Circle circle,
                         const ActorRules *actor, float progress) {
    const Ink pen = actor_ink(actor);
    const float radius = circle.radius * (2 - progress);
    frame->draw->light(raster, outline_disc(circle), TINT(tint_rgb(pen.foreground), 236),
                       progress < 0.5F ? 0.1F : 0.2F);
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

// A shot ends at whatever it touches. A body that only grazes a pillar slides past it.
static float lane_stop(const Frame *frame, const Zone *lane, bool is_body) {
    const World *world = frame->world;
    float stop = lane->extent * terrain_ray(&world->ground, zone_spine(lane));
    if (!raster_spend(&frame->raster, (int)obstacles_count(&world->obstacles)))
        return stop;
    JOIN (pillar, &world->obstacles, &world->positions) {
        const Vec offset = vec_sub(*positions_at(&world->positions, pillar), lane->circle.centre);
        const float reach = obstacles_at(&world->obstacles, pillar)->radius + lane->circle.radius;
        const float along = vec_dot(offset, lane->ahead),
                    aside = vec_dot(offset, vec_across(lane->ahead));
        if (along <= 0 || fabsf(aside) >= reach)
            continue;
        const float depth = sqrtf(reach * reach - aside * aside);
        if (!is_body || depth > 0.45F * reach)
            stop = float_min(stop, float_max(along - depth, 0));
    }
    return stop;
}

static void draw_warning(const Frame *frame, const Raster *raster, Entity entity) {
    const World *world = frame->world;
    const Warning *warning = warnings_at(&world->warnings, entity);
    const Circle circle = {*positions_at(&world->positions, entity), warning->radius};
    const float direction = *directions_at(&world->directions, entity);
    const Zone zone = zone_of((Shape)warning->shape, circle, direction, warning->extent);
    const float progress =
        1 - (float)lifetimes_at(&world->lifetimes, entity)->ticks_left / (float)warning->ticks;
    const PendingSpawn *spawn = pending_spawns_find(&world->pending_spawns, entity);
    if (spawn && zone.shape == SHAPE_SPAWN) {
        draw_arrival(frame, raster, circle, spawn->actor, progress);
    } else if (spawn && is_friendly(frame, entity) && spawn->actor->touch.hurts == HURTS_ENEMIES) {
        frame->draw->arc(raster, (Arc){circle, 0, TURN}, '.', actor_ink(spawn->actor));
    } else if (matters(frame, entity, &zone)) {
        const CharacterView *owner = views_find(&world->views, warning->owner);
        const bool is_rush = owner && owner->radius == warning->radius;
        const Danger danger = {.zone = zone,
                               .direction = direction,
                               .stop =
                                   zone.shape == SHAPE_LINE ? lane_stop(frame, &zone, is_rush) : 0,
                               .progress = progress,
                               .unguardable = warning->blow == BLOW_UNGUARDABLE,
                               // An enemy army is red itself.
                               .colour = has_army_look(frame) ? COLOUR_YELLOW : COLOUR_RED};
        frame->draw->danger(raster, &danger);
    }
}

// All the ground outside the ring hurts.
static void draw_closing_ring(const Frame *frame, const Raster *raster, Circle safe) {
    const float far = vec_length(frame->world->ground.box.most), width = far - safe.radius;
    frame->draw->light(raster, outline_band((Arc){{safe.centre, far}, 0, TURN}, width, width),
                       TINT(0xB3202A, 52), 0.45F);
    frame->draw->arc(raster, (Arc){safe, 0, TURN}, '^',
                     tinted(COLOUR_RED, STYLE_BOLD, TINT(0xFF8A40, 209)));
}

void draw_warnings(const Frame *frame) {
    const World *world = frame->world;
    const Raster raster = inside_walls(frame);
    Circle safe;
    if (wave_is_closing(&world->wave, &world->ground, &safe))
        draw_closing_ring(frame, &raster, safe);
    JOIN (entity, &world->warnings, &world->positions, &world->directions, &world->lifetimes) {
        const Warning *warning = warnings_at(&world->warnings, entity);
        const Circle extent = {*positions_at(&world->positions, entity),
                               warning->radius + warning->extent};
        if (box_overlaps(frame->in_sight, extent) && raster_spend(&raster, 16))
            draw_warning(frame, &raster, entity);
    }
}
