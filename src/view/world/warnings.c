// Where attacks are about to land, and where enemies are about to appear.
#include "game/space/terrain.h"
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

// How far along the lane its attack meets the circle, if that is before `stop`. One that `slides`
// gets past a circle that it only grazes.
static float stop_at(const Zone *lane, Circle circle, bool slides, float stop) {
    const Vec offset = vec_sub(circle.centre, lane->circle.centre);
    const float reach = circle.radius + lane->circle.radius, along = vec_dot(offset, lane->ahead),
                aside = vec_dot(offset, vec_across(lane->ahead));
    if (along <= 0 || fabsf(aside) >= reach)
        return stop;
    const float depth = sqrtf(reach * reach - aside * aside);
    return slides && depth <= 0.45F * reach ? stop : float_min(stop, float_max(along - depth, 0));
}

// Whether all that the owner is winding up is shots.
static bool is_of_a_shot(const World *world, const Warning *warning) {
    const Animator *animator = animators_find(&world->animators, warning->owner);
    if (!animator)
        return false;
    const AnimationRules *strike =
        &world->rules->animations[animation_of(animator, world->rules)->next];
    return strike->cut == 0 && strike->touch == 0;
}

// A shot ends at a pillar, and at a prop that is proof against it. Between two ticks it may pass
// the edge of a thin prop, so a graze does not count, and nor does a prop behind where it starts.
static float lane_stop(const Frame *frame, const Zone *lane, const Warning *warning) {
    const World *world = frame->world;
    const CharacterView *owner = views_find(&world->views, warning->owner);
    const bool is_rush = owner && owner->radius == warning->radius;
    float stop = lane->extent * terrain_ray(&world->ground, zone_spine(lane));
    if (!raster_spend(&frame->raster,
                      (int)(obstacles_count(&world->obstacles) + props_count(&world->props))))
        return stop;
    JOIN (pillar, &world->obstacles, &world->positions)
        stop = stop_at(lane,
                       (Circle){*positions_at(&world->positions, pillar),
                                obstacles_at(&world->obstacles, pillar)->radius},
                       is_rush, stop);
    if (!is_of_a_shot(world, warning))
        return stop;
    JOIN (prop, &world->props, &world->healths, &world->teams, &world->views) {
        const CharacterView *view = views_at(&world->views, prop);
        if (actor_of(&world->kinds, prop)->health.shot_proof &&
            *teams_at(&world->teams, prop) != *teams_at(&world->teams, warning->owner) &&
            vec_dot(vec_sub(view->position, lane->circle.centre), lane->ahead) >
                warning->lead + warning->speed)
            stop = stop_at(lane, (Circle){view->position, view->radius}, true, stop);
    }
    return stop;
}

static Zone zone_of_warning(const World *world, Entity entity) {
    const Warning *warning = warnings_at(&world->warnings, entity);
    return zone_of((Shape)warning->shape,
                   (Circle){*positions_at(&world->positions, entity), warning->radius},
                   *directions_at(&world->directions, entity), warning->extent);
}

static int beats_left(const World *world, Entity warning) {
    return (lifetimes_at(&world->lifetimes, warning)->ticks_left + BEAT - 1) / BEAT;
}

static void draw_warning(const Frame *frame, const Raster *raster, Entity entity) {
    const World *world = frame->world;
    const Warning *warning = warnings_at(&world->warnings, entity);
    const Circle circle = {*positions_at(&world->positions, entity), warning->radius};
    const float direction = *directions_at(&world->directions, entity);
    const Zone zone = zone_of_warning(world, entity);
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
        const Danger danger = {.zone = zone,
                               .direction = direction,
                               .stop =
                                   zone.shape == SHAPE_LINE ? lane_stop(frame, &zone, warning) : 0,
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

// Over the attacker's head, beside the mark of its move, or else in the middle of the warning.
void draw_countdowns(const Frame *frame) {
    const World *world = frame->world;
    JOIN (entity, &world->warnings, &world->positions, &world->directions, &world->lifetimes) {
        const Entity owner = warnings_at(&world->warnings, entity)->owner;
        const Zone zone = zone_of_warning(world, entity);
        const int beats = beats_left(world, entity);
        if (zone.shape == SHAPE_SPAWN || is_friendly(frame, entity) || beats > 9 ||
            !matters(frame, entity, &zone))
            continue;
        Spot spot = raster_spot(&frame->raster, zone.circle.centre);
        if (views_has(&world->views, owner)) {
            const Body body = body_in(frame, owner);
            spot = spot_above(frame, &body);
            spot.column++;
        }
        raster_put(
            &frame->raster, spot, (uint32_t)('0' + beats),
            (Ink){COLOUR_RED, STYLE_BOLD, beats <= 1 ? TINT_WHITE : TINT_DANGER, TINT_BLACK});
    }
}
