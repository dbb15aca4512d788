#include "game/forecast.h"

#include "game/space/terrain.h"
#include "game/space/zone.h"

static float ticks_to_warned_blow(const World *world, Entity entity, Circle hero) {
    const Warning *warning = warnings_at(&world->warnings, entity);
    const Circle start = {*positions_at(&world->positions, entity), warning->radius};
    const Zone zone = zone_of((Shape)warning->shape, start,
                              *directions_at(&world->directions, entity), warning->extent);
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

// A cut that has begun, and has yet to reach the hero.
static float ticks_to_cut(const World *world, Entity entity, Circle hero) {
    const Animator *animator = animators_at(&world->animators, entity);
    const AnimationRules *animation = animation_of(animator, world->rules);
    const CharacterView *view = views_at(&world->views, entity);
    if (animation->cut == 0 || animation->blow == BLOW_UNGUARDABLE)
        return INFINITY;
    const Circle body = circle_grown(hero, actor_of(&world->kinds, entity)->sword.width / 2);
    Animator later = *animator;
    CharacterView moved = *view;
    enum { HORIZON = 60 };
    for (int ticks = 1; ticks <= HORIZON && pose_of(&later); ticks++, animator_update(&later)) {
        const Pose *pose = pose_of(&later);
        moved.weapon_direction = pose->weapon_direction;
        moved.weapon_scale = pose->weapon_scale;
        if (segment_overlaps(view_blade(&moved, 1), body))
            return (float)ticks;
        moved.position =
            vec_add(moved.position, vec_from_angle(view->direction, pose->move_forward));
    }
    return INFINITY;
}

static bool threatens(const World *world, Entity entity, Entity hero) {
    const Segment way = {*positions_at(&world->positions, entity),
                         *positions_at(&world->positions, hero)};
    return *teams_at(&world->teams, entity) != *teams_at(&world->teams, hero) &&
           terrain_ray(&world->ground, way) == 1;
}

int forecast_next_blow(const World *world, Entity hero) {
    const CharacterView *view = views_at(&world->views, hero);
    const Circle body = {view->position, view->radius};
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
