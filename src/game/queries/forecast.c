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

static float ticks_to_warned_blow(const World *world, Entity entity, Circle hero) {
    const Warning *warning = warnings_at(&world->warnings, entity);
    const Zone zone = forecast_zone(world, entity);
    if (warning->shape == SHAPE_SPAWN || warning->blow == BLOW_UNGUARDABLE ||
        zone_gap(&zone, hero.centre) >= hero.radius)
        return INFINITY;
    // Colliders are made from the last tick's view, so a blow lands a tick after it is drawn.
    return (float)lifetimes_at(&world->lifetimes, entity)->ticks_left + 1 +
           zone_delay(&zone, warning->lead, warning->speed, hero);
}

// A shot or a rush that is on its way. A body that merely walks is its own warning.
static float ticks_to_moving_blow(const World *world, Entity entity, Circle hero) {
    const ActorRules *actor = actor_of(&world->kinds, entity);
    const Animator *animator = animators_at(&world->animators, entity);
    const AnimationRules *animation = animation_of(animator, world->rules);
    const bool rushes = animation->touch > 0, is_shot = actor->type == TYPE_SHOT;
    if ((!rushes && !is_shot) || (rushes ? animation->blow : actor->touch.blow) == BLOW_UNGUARDABLE)
        return INFINITY;
    const Circle body = {*positions_at(&world->positions, entity), actor->body.radius};
    const float ticks = ticks_to_contact(body, *velocities_at(&world->velocities, entity), hero);
    const int lasts = is_shot ? lifetimes_at(&world->lifetimes, entity)->ticks_left
                              : animation->frames - animator->frame;
    return ticks <= (float)lasts ? ticks + 1 : INFINITY;
}

// Plays a cut ahead, frame by frame: one that has begun, or the one that a wind-up announces. That
// is nearer the truth than its warning is, where the attacker lunges or stands very close.
static float ticks_to_cut(const World *world, Entity entity, Circle hero) {
    enum { HORIZON = 60 };
    const ActorRules *actor = actor_of(&world->kinds, entity);
    Animator later = *animators_at(&world->animators, entity);
    const AnimationRules *animation = animation_of(&later, world->rules);
    int wait = 0;
    if (animation->warn && animation->cut == 0) {
        // The next animation starts a frame in, as each tick ends by advancing it.
        wait = animation->frames - later.frame + 1;
        animator_play(&later, animation->next);
        animator_update(&later);
        animation = animation_of(&later, world->rules);
    }
    if (animation->cut == 0 || animation->blow == BLOW_UNGUARDABLE)
        return INFINITY;
    const Circle body = circle_grown(hero, actor->sword.width / 2);
    CharacterView view = *views_at(&world->views, entity);
    for (int ticks = 1; ticks <= HORIZON && pose_of(&later); ticks++, animator_update(&later)) {
        const Pose *pose = pose_of(&later);
        view.weapon_direction = pose->weapon_direction;
        view.weapon_scale = pose->weapon_scale;
        if (segment_overlaps(view_blade(&view, 1), body) ||
            (actor->sword.second_blade && segment_overlaps(view_blade(&view, -1), body)))
            return (float)(wait + ticks);
        view.position = vec_add(view.position, vec_from_angle(view.direction, pose->move_forward));
    }
    return INFINITY;
}

static bool threatens(const World *world, Entity entity, Entity hero) {
    return *teams_at(&world->teams, entity) != *teams_at(&world->teams, hero) &&
           terrain_in_sight(&world->ground, *positions_at(&world->positions, entity),
                            *positions_at(&world->positions, hero));
}

int forecast_next_blow(const World *world, Entity hero) {
    const Circle body = view_body(views_at(&world->views, hero));
    float least = INFINITY;
    JOIN (entity, &world->warnings, &world->lifetimes)
        if (threatens(world, entity, hero))
            least = float_min(least, ticks_to_warned_blow(world, entity, body));
    JOIN (entity, &world->body_weapons, &world->velocities)
        if (threatens(world, entity, hero))
            least = float_min(least, ticks_to_moving_blow(world, entity, body));
    JOIN (entity, &world->swords)
        if (threatens(world, entity, hero))
            least = float_min(least, ticks_to_cut(world, entity, body));
    return least < INFINITY ? float_round(least) : NO_BLOW;
}

int forecast_parry_window(const World *world, Entity hero) {
    const int guard = actor_of(&world->kinds, hero)->animator.guard;
    return world->rules->animations[guard].parry ? world->rules->animations[guard].frames : 0;
}

bool forecast_parry_is_due(const World *world, Entity hero, int early) {
    const int window = forecast_parry_window(world, hero);
    if (window == 0 || fallen_has(&world->fallen, hero) ||
        world->verdict.outcome != OUTCOME_RUNNING)
        return false;
    const int blow = forecast_next_blow(world, hero);
    return blow != NO_BLOW && blow <= window / 2 + early;
}
