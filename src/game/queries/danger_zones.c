#include "game/queries/danger_zones.h"

#include "game/space/terrain.h"

// A Warning's arc or ring is the path of the middle of a blade. A blast's ring has no speed.
static float edge_of(const World *world, Entity entity, const Warning *shape) {
    const Entity attacker = warnings_has(&world->warnings, entity) ? shape->owner : entity;
    const bool sweeps =
        shape->shape == SHAPE_ARC || (shape->shape == SHAPE_RING && shape->speed != 0);
    return sweeps && kinds_has(&world->kinds, attacker)
               ? actor_of(&world->kinds, attacker)->sword.width / 2
               : 0;
}

// It is under way. A blade that is held still has an arc of no angle, which is a lane.
static DangerZone danger_of(const World *world, Entity entity, const Warning *shape, float turned) {
    const Position from = *positions_at(&world->positions, entity);
    const float direction = *directions_at(&world->directions, entity) + turned;
    const bool is_held = shape->shape == SHAPE_ARC && shape->extent == 0;
    const float edge = edge_of(world, entity, shape);
    return (DangerZone){.entity = entity,
                        .zone = is_held
                                    ? zone_of(SHAPE_LINE, (Circle){from, float_max(edge, 1)},
                                              direction, shape->radius)
                                    : zone_of((Shape)shape->shape, (Circle){from, shape->radius},
                                              direction, shape->extent),
                        .edge = is_held ? 0 : edge,
                        .progress = 1,
                        .lead = shape->lead,
                        .speed = shape->speed,
                        .blow = (Blow)shape->blow};
}

static DangerZone danger_of_warning(const World *world, Entity entity) {
    const Warning *warning = warnings_at(&world->warnings, entity);
    const Animator *windup = animators_find(&world->animators, warning->owner);
    DangerZone danger = danger_of(world, entity, warning, 0);
    danger.wait = lifetimes_at(&world->lifetimes, entity)->ticks_left;
    danger.progress = 1 - (float)danger.wait / (float)warning->ticks;
    if (windup && animation_of(windup, world->rules)->next != NONE) {
        const AnimationRules *strike =
            &world->rules->animations[animation_of(windup, world->rules)->next];
        danger.is_shot = strike->cut == 0 && strike->touch == 0;
        danger.is_rush = views_at(&world->views, warning->owner)->radius == warning->radius;
    }
    return danger;
}

// One that stands hurts where it is, and so does one that steers, since it may go anywhere.
static DangerZone danger_of_shot(const World *world, Entity entity, const ActorRules *shot) {
    const Flight *flight = flights_find(&world->flights, entity);
    const Lifetime *lifetime = lifetimes_find(&world->lifetimes, entity);
    const float speed =
        flight && shot->motion.kind == MOVE_FLY ? shot->motion.speed * flight->pace : 0;
    const int ticks = lifetime ? lifetime->ticks_left : 10 * TICKS_PER_SECOND;
    const Warning shape = {.shape = speed > 0 ? SHAPE_LINE : SHAPE_RING,
                           .radius = shot->body.radius,
                           .extent = speed * (float)ticks,
                           .speed = speed,
                           .blow = (uint8_t)shot->touch.blow};
    DangerZone danger = danger_of(world, entity, &shape, 0);
    danger.is_shot = true;
    return danger;
}

// The frames that it has not played yet, as an animation of their own.
static AnimationRules rest_of(const AnimationRules *animation, int frame) {
    AnimationRules rest = *animation;
    const float share = (float)int_min(frame, animation->frames - 1) / (float)animation->frames;
    // A frame's pose is taken at once, but its step only on the next tick.
    rest.frames -= int_clamp(frame, 1, animation->frames) - 1;
    rest.weapon_from += (rest.weapon_to - rest.weapon_from) * share;
    rest.reach_from += (rest.reach_to - rest.reach_from) * share;
    return rest;
}

int danger_zones_of(const World *world, Entity entity, DangerZone dangers[MAX_STRIKE_WARNINGS]) {
    if (warnings_has(&world->warnings, entity)) {
        dangers[0] = danger_of_warning(world, entity);
        return 1;
    }
    const Animator *animator = animators_find(&world->animators, entity);
    if (!animator)
        return 0;
    const ActorRules *actor = actor_of(&world->kinds, entity);
    if (actor->type == TYPE_SHOT && actor->touch.damage > 0) {
        dangers[0] = danger_of_shot(world, entity, actor);
        return 1;
    }
    const AnimationRules *animation = animation_of(animator, world->rules);
    if (animation->cut == 0 && animation->touch == 0)
        return 0;
    const CharacterView *view = views_at(&world->views, entity);
    const AnimationRules rest = rest_of(animation, animator->frame);
    const Strike strike = strike_of(&rest, view, actor);
    for (int i = 0; i < strike.count; i++) {
        dangers[i] = danger_of(world, entity, &strike.warnings[i], strike.warnings[i].turned);
        dangers[i].is_rush = strike.warnings[i].radius == view->radius;
    }
    return strike.count;
}

// How far along the lane its attack meets the circle, if that is before `stop`. One that `slides`
// gets past a circle that it only grazes.
static float stop_at(const Zone *lane, Circle circle, bool slides, float stop) {
    const Vec offset = vec_sub(circle.centre, lane->circle.centre);
    const float reach = circle.radius + lane->circle.radius, along = vec_dot(offset, lane->ahead),
                across = vec_dot(offset, vec_across(lane->ahead));
    if (along <= 0 || fabsf(across) >= reach)
        return stop;
    const float depth = sqrtf(reach * reach - across * across);
    return slides && depth <= 0.45F * reach ? stop : float_min(stop, float_max(along - depth, 0));
}

// A shot ends at a pillar, and at a prop that is proof against it. Between two ticks it may pass
// the edge of a thin prop, so a graze does not count, and nor does a prop behind where it starts.
float danger_zone_stop(const World *world, const DangerZone *danger) {
    const Zone *lane = &danger->zone;
    float stop = lane->extent * terrain_ray(&world->ground, zone_spine(lane));
    JOIN (pillar, &world->obstacles, &world->positions)
        stop = stop_at(lane,
                       (Circle){*positions_at(&world->positions, pillar),
                                obstacles_at(&world->obstacles, pillar)->radius},
                       danger->is_rush, stop);
    if (!danger->is_shot)
        return stop;
    const float start = danger->wait > 0 ? danger->lead + danger->speed : 0;
    JOIN (prop, &world->props, &world->healths, &world->teams, &world->views) {
        const CharacterView *view = views_at(&world->views, prop);
        if (actor_of(&world->kinds, prop)->health.shot_proof &&
            *teams_at(&world->teams, prop) != *teams_at(&world->teams, danger->entity) &&
            vec_dot(vec_sub(view->position, lane->circle.centre), lane->ahead) > start)
            stop = stop_at(lane, (Circle){view->position, view->radius}, true, stop);
    }
    return stop;
}
