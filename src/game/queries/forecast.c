#include "game/queries/forecast.h"

#include "game/space/terrain.h"

Zone forecast_zone(const World *world, Entity entity) {
    const Warning *warning = warnings_at(&world->warnings, entity);
    return zone_of((Shape)warning->shape,
                   (Circle){*positions_at(&world->positions, entity), warning->radius},
                   *directions_at(&world->directions, entity), warning->extent);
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
float forecast_lane_stop(const World *world, Entity entity) {
    const Warning *warning = warnings_at(&world->warnings, entity);
    const Zone lane = forecast_zone(world, entity);
    const CharacterView *owner = views_find(&world->views, warning->owner);
    const bool is_rush = owner && owner->radius == warning->radius;
    float stop = lane.extent * terrain_ray(&world->ground, zone_spine(&lane));
    JOIN (pillar, &world->obstacles, &world->positions)
        stop = stop_at(&lane,
                       (Circle){*positions_at(&world->positions, pillar),
                                obstacles_at(&world->obstacles, pillar)->radius},
                       is_rush, stop);
    if (!is_of_a_shot(world, warning))
        return stop;
    JOIN (prop, &world->props, &world->healths, &world->teams, &world->views) {
        const CharacterView *view = views_at(&world->views, prop);
        if (actor_of(&world->kinds, prop)->health.shot_proof &&
            *teams_at(&world->teams, prop) != *teams_at(&world->teams, warning->owner) &&
            vec_dot(vec_sub(view->position, lane.circle.centre), lane.ahead) >
                warning->lead + warning->speed)
            stop = stop_at(&lane, (Circle){view->position, view->radius}, true, stop);
    }
    return stop;
}

int forecast_parry_window(const World *world, Entity hero) {
    const int guard = actor_of(&world->kinds, hero)->animator.guard;
    return world->rules->animations[guard].parry ? world->rules->animations[guard].frames : 0;
}
