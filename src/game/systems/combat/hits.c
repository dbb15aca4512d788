#include "base/trig.h"
#include "game/systems/combat.h"

static int with_power(int damage, const ActorRules *actor) {
    return int_max(1, float_round((float)damage * actor->attack.power));
}

static void add_hit(Hits *hits, Hit hit, Vec from, const Neighbour *victim) {
    hit.victim = victim->entity;
    hit.direction = vec_with_length(vec_sub(victim->circle.centre, from), 1);
    hit.place = vec_sub(victim->circle.centre, vec_scale(hit.direction, victim->circle.radius));
    hits_push(hits, hit);
}

static Hit hit_of_swing(Entity attacker, const Animator *animator, const AnimationRules *animation,
                        const ActorRules *actor, int damage) {
    return (Hit){.attacker = attacker,
                 .owner = attacker,
                 .swing = animator->plays,
                 .repeat_after = animation->hits_once ? animation->frames - animator->frame + 1 : 0,
                 .damage = with_power(damage, actor),
                 .knockback = animation->knockback,
                 .source = actor};
}

void hits_from_swords(Hits *hits, const SwordColliders *swords, const Animators *animators,
                      const Teams *teams, const Kinds *kinds, const Grid *grid,
                      const Rules *rules) {
    JOIN (entity, swords, animators, teams, kinds) {
        const SwordCollider *sword = swords_at(swords, entity);
        if (!sword->active)
            continue;
        const Animator *animator = animators_at(animators, entity);
        const AnimationRules *animation = animation_of(animator, rules);
        const ActorRules *actor = actor_of(kinds, entity);
        const Team team = *teams_at(teams, entity);
        const Segment blade = sword->blade;
        const float edge = actor->sword.width / 2;
        const Circle around = {segment_at(blade, 0.5F),
                               vec_distance(blade.from, blade.to) / 2 + edge + 1};
        GridQuery query;
        grid_query(&query, grid, around);
        for (const Neighbour *other; (other = grid_next(&query));)
            if (other->team != team && !other->safe &&
                segment_overlaps(blade, circle_grown(other->circle, edge)))
                add_hit(hits, hit_of_swing(entity, animator, animation, actor, animation->cut),
                        blade.from, other);
    }
}

static bool may_touch(const Neighbour *victim, Entity attacker, Entity owner, Team team,
                      int hurts) {
    if (victim->safe || victim->is_shot || entity_is(victim->entity, attacker))
        return false;
    if (hurts == HURTS_ENEMIES)
        return victim->team != team;
    return hurts == HURTS_EVERYONE || !entity_is(victim->entity, owner);
}

static Hit hit_of_touch(Entity attacker, const Animator *animator, const ActorRules *actor,
                        const Rules *rules) {
    const AnimationRules *animation = animation_of(animator, rules);
    if (animation->touch > 0)
        return hit_of_swing(attacker, animator, animation, actor, animation->touch);
    return (Hit){.attacker = attacker,
                 .repeat_after = actor->touch.every,
                 .damage = with_power(actor->touch.damage, actor),
                 .knockback = actor->touch.knockback,
                 .source = actor};
}

void hits_from_body_weapons(Hits *hits, const BodyWeaponColliders *body_weapons,
                            const Animators *animators, const Teams *teams, const Kinds *kinds,
                            const Shots *shots, const Grid *grid, const Rules *rules) {
    JOIN (entity, body_weapons, animators, teams, kinds) {
        const BodyWeaponCollider *weapon = body_weapons_at(body_weapons, entity);
        if (!weapon->active)
            continue;
        const ActorRules *actor = actor_of(kinds, entity);
        const Team team = *teams_at(teams, entity);
        const Shot *shot = shots_find(shots, entity);
        const Entity owner = shot ? shot->owner : entity;
        GridQuery query;
        grid_query(&query, grid, weapon->circle);
        for (const Neighbour *other; (other = grid_next(&query));) {
            if (!may_touch(other, entity, owner, team, actor->touch.hurts))
                continue;
            Hit hit = hit_of_touch(entity, animators_at(animators, entity), actor, rules);
            hit.owner = owner;
            add_hit(hits, hit, weapon->circle.centre, other);
        }
    }
}

static bool is_cooling_down(const HitCooldowns *all, const Hit *hit) {
    const HitCooldown wanted = hit_cooldown_of(hit);
    return all->count > 0 &&
           bsearch(&wanted, all->items, all->count, sizeof wanted, hit_cooldown_compare);
}

void hits_without_repeats(Hits *hits, const HitCooldowns *hit_cooldowns) {
    size_t kept = 0;
    for (size_t i = 0; i < hits->count; i++)
        if (!is_cooling_down(hit_cooldowns, &hits->items[i]))
            hits->items[kept++] = hits->items[i];
    hits->count = kept;
}

// Damage comes last, as a sword and a body can hit in one swing and a tie has no set order.
static bool hit_comes_before(const void *earlier, const void *later) {
    const Hit *a = earlier, *b = later;
    const HitCooldown first = hit_cooldown_of(a), second = hit_cooldown_of(b);
    const int order = hit_cooldown_compare(&first, &second);
    return order != 0 ? order < 0 : a->damage > b->damage;
}

void hits_in_order(Hits *hits) {
    hits_sort(hits, hit_comes_before);
}

void hits_from_shields(Hits *hits, const Shields *shields, const Directions *directions,
                       const Animators *animators, const Kinds *kinds, const Rules *rules) {
    for (size_t i = 0; i < hits->count; i++) {
        Hit *hit = &hits->items[i];
        if (!shields_has(shields, hit->victim) || hit->source->attack.breaks_shields ||
            !animation_of(animators_at(animators, hit->victim), rules)->guards)
            continue;
        const float half_arc = radians(actor_of(kinds, hit->victim)->shield.arc) / 2;
        const float to_attacker = vec_angle(vec_scale(hit->direction, -1));
        const float facing = *directions_at(directions, hit->victim);
        hit->blocked = fabsf(angle_between(facing, to_attacker)) <= half_arc;
    }
}
