// Where attacks are about to land, and where enemies are about to appear.
#include "game/queries/forecast.h"
#include "view/layers.h"

// A warning counts down in these steps, and is due in the last.
enum { BEAT = TICKS_PER_SECOND / 4 };

// The shade of whoever is coming, in a ring that closes on it.
static void draw_ghost(const Frame *frame, const Raster *raster, Entity entity, Circle circle,
                       float progress) {
    Body ghost =
        actor_body(pending_spawns_at(&frame->world->pending_spawns, entity)->actor, circle);
    const Ink ring =
        is_friendly(frame, entity) ? ghost.pen : tinted(COLOUR_RED, 0, TINT(0xE0483C, 167));
    const Circle closing = {circle.centre, circle.radius * (2.2F - 0.7F * progress) + raster->unit};
    frame->theme->curve(raster, (Arc){closing, 0, TURN}, '.', ring);
    ghost.direction = hero_position(frame).x < circle.centre.x ? PI : 0;
    ghost.fill = FILL_FAINT;
    ghost.pen =
        tinted(COLOUR_GREY, 0, tint_darker(ghost.pen.foreground, progress < 0.5F ? 0.5F : 0.7F));
    frame->theme->body(raster, &ghost);
}

// Corners that close in on the letter of whoever is coming.
static void draw_arrival(const Raster *raster, Circle circle, const ActorRules *actor,
                         float progress) {
    const Ink pen = actor_ink(actor);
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

static int beats_left(const World *world, Entity warning) {
    return (lifetimes_at(&world->lifetimes, warning)->ticks_left + BEAT - 1) / BEAT;
}

static void draw_warning(const Frame *frame, const Raster *raster, Entity entity) {
    const World *world = frame->world;
    const Warning *warning = warnings_at(&world->warnings, entity);
    const Zone zone = forecast_zone(world, entity);
    const Circle circle = zone.circle;
    const float progress =
        1 - (float)lifetimes_at(&world->lifetimes, entity)->ticks_left / (float)warning->ticks;
    const PendingSpawn *spawn = pending_spawns_find(&world->pending_spawns, entity);
    if (spawn && zone.shape == SHAPE_SPAWN && frame->theme->figures) {
        draw_ghost(frame, raster, entity, circle, progress);
    } else if (spawn && zone.shape == SHAPE_SPAWN) {
        draw_arrival(raster, circle, spawn->actor, progress);
    } else if (spawn && is_friendly(frame, entity) && spawn->actor->touch.hurts == HURTS_ENEMIES) {
        frame->theme->arc(raster, (Arc){circle, 0, TURN}, '.', actor_ink(spawn->actor));
    } else if (matters(frame, entity, &zone)) {
        const size_t in_the_way = obstacles_count(&world->obstacles) + props_count(&world->props);
        const bool is_lane = zone.shape == SHAPE_LINE && raster_spend(raster, (int)in_the_way);
        const Danger danger = {.zone = zone,
                               .direction = *directions_at(&world->directions, entity),
                               .stop = is_lane ? forecast_lane_stop(world, entity) : zone.extent,
                               .progress = progress,
                               .due = beats_left(world, entity) <= 1,
                               .unguardable = warning->blow == BLOW_UNGUARDABLE,
                               // In the plain look an enemy army has the same red.
                               .colour = has_army_look(frame) ? COLOUR_YELLOW : COLOUR_RED};
        frame->theme->danger(raster, &danger);
    }
}

void draw_warnings(const Frame *frame) {
    const World *world = frame->world;
    const Raster raster = inside_walls(frame);
    Circle safe;
    if (wave_is_closing(&world->wave, &world->ground, &safe)) {
        frame->theme->hazard(&raster, &world->ground, safe);
        frame->theme->arc(&raster, (Arc){safe, 0, TURN}, '^',
                          tinted(COLOUR_RED, STYLE_BOLD, TINT_DANGER));
    }
    JOIN (entity, &world->warnings, &world->positions, &world->directions, &world->lifetimes) {
        const Warning *warning = warnings_at(&world->warnings, entity);
        const Circle extent = {*positions_at(&world->positions, entity),
                               warning->radius + warning->extent};
        if (box_overlaps(frame->in_sight, extent) && raster_spend(&raster, 16))
            draw_warning(frame, &raster, entity);
    }
}
