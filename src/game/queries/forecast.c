#include "game/queries/forecast.h"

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
