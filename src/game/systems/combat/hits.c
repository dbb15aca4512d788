// The systems that add hits. defence.c has those that drop, stop and change them.
#include "game/systems/combat.h"

static int with_power(int damage, const ActorRules *actor) {
    return int_max(1, float_round((float)damage * actor->attack.power));
}

static void add_hit(Hits *hits, Work *work, Hit hit, Vec from, const Neighbour *victim) {
    if (!work_charge(work, STEPS_FOR_A_HIT))
        return;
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
                 .source = actor,
                 .blow = (uint8_t)animation->blow};
}

static bool is_at_tip(const Neighbour *victim, Vec from, const AnimationRules *animation,
                      const ActorRules *actor) {
    const float longest =
        actor_blade_length(actor) * float_max(animation->reach_from, animation->reach_to);
    return animation->tip != 1 &&
           vec_distance(from, victim->circle.centre) - victim->circle.radius >=
               animation->tip_from * longest;
}

void hits_from_swords(Hits *hits, Work *work, const SwordColliders *swords,
                      const Animators *animators, const Teams *teams, const Kinds *kinds,
                      const Grid *grid, const Rules *rules) {
    JOIN (entity, swords, animators, teams, kinds) {
        const SwordCollider *sword = swords_at(swords, entity);
        if (!sword->active)
            continue;
        const Animator *animator = animators_at(animators, entity);
        const AnimationRules *animation = animation_of(animator, rules);
        const ActorRules *actor = actor_of(kinds, entity);
        const Team team = *teams_at(teams, entity);
        const Segment blade = sword->blade, second = {blade.from, sword->second_tip};
        const bool has_two = actor->sword.second_blade;
        const float edge = actor->sword.width / 2, length = vec_distance(blade.from, blade.to);
        const Circle around = has_two ? (Circle){blade.from, length + edge + 1}
                                      : (Circle){segment_at(blade, 0.5F), length / 2 + edge + 1};
        GridQuery query;
        grid_query_hostile(&query, work, grid, around, team);
        for (const Neighbour *other; (other = grid_next(&query));) {
            const Circle body = circle_grown(other->circle, edge);
            if (other->safe ||
                !(segment_overlaps(blade, body) || (has_two && segment_overlaps(second, body))))
                continue;
            const bool at_tip = is_at_tip(other, blade.from, animation, actor);
            Hit hit = hit_of_swing(entity, animator, animation, actor,
                                   at_tip ? float_round((float)animation->cut * animation->tip)
                                          : animation->cut);
            hit.is_at_tip = at_tip;
            add_hit(hits, work, hit, blade.from, other);
        }
    }
}

static bool may_touch(const Neighbour *victim, Entity attacker, Entity owner, int hurts) {
    if (victim->safe || victim->type == TYPE_SHOT || entity_is(victim->entity, attacker))
        return false;
    return hurts != HURTS_OTHERS || !entity_is(victim->entity, owner);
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
                 .source = actor,
                 .blow = (uint8_t)actor->touch.blow};
}

void hits_from_body_weapons(Hits *hits, Work *work, const BodyWeaponColliders *body_weapons,
                            const Animators *animators, const Teams *teams, const Kinds *kinds,
                            const Shots *shots, const Grid *grid, const Rules *rules) {
    JOIN (entity, body_weapons, animators, teams, kinds) {
        const BodyWeaponCollider *weapon = body_weapons_at(body_weapons, entity);
        if (!weapon->active)
            continue;
        const ActorRules *actor = actor_of(kinds, entity);
        GridQuery query;
        if (actor->touch.hurts == HURTS_ENEMIES)
            grid_query_hostile(&query, work, grid, weapon->circle, *teams_at(teams, entity));
        else
            grid_query(&query, work, grid, weapon->circle);
        for (const Neighbour *other; (other = grid_next(&query));) {
            const Entity owner = owner_of(shots, entity);
            if (!may_touch(other, entity, owner, actor->touch.hurts))
                continue;
            Hit hit = hit_of_touch(entity, animators_at(animators, entity), actor, rules);
            // A fighter does not wear scenery down by walking through it.
            if (other->type == TYPE_PROP && actor->type == TYPE_FIGHTER && hit.swing == 0)
                continue;
            hit.owner = owner;
            hit.harm = HARM_TOUCH;
            add_hit(hits, work, hit, weapon->circle.centre, other);
        }
    }
}

// `swing` only keeps apart the harms that one victim takes on one tick.
static Hit harm_without_attacker(Harm harm, uint32_t swing, Entity victim, Vec place) {
    return (Hit){.attacker = NO_ENTITY,
                 .victim = victim,
                 .owner = NO_ENTITY,
                 .swing = swing,
                 .place = place,
                 .harm = (uint8_t)harm,
                 .blow = BLOW_UNGUARDABLE};
}

void hits_from_statuses(Hits *hits, Work *work, const StatusSets *status_sets,
                        const Positions *positions, const Rules *rules) {
    JOIN (entity, status_sets, positions) {
        const StatusSet *set = status_sets_at(status_sets, entity);
        for (const ActiveStatus *active = set->items; active < set->items + set->count; active++) {
            const int damage = rules->statuses[active->status].harm;
            if (damage == 0 || !status_is_due(active, rules) || !work_charge(work, STEPS_FOR_A_HIT))
                continue;
            Hit hit = harm_without_attacker(HARM_STATUS, active->status, entity,
                                            *positions_at(positions, entity));
            hit.owner = active->giver;
            hit.source = active->giver_kind;
            hit.damage = damage;
            hits_push(hits, hit);
        }
    }
}

void hits_from_falls(Hits *hits, const Collisions *collisions, const Healths *healths,
                     const Knockbacks *knockbacks, const Inputs *inputs, const Positions *positions,
                     const Ground *ground, const Rules *rules) {
    static const ActorRules fall = {.name = "a fall"};
    if (!ground->stage)
        return;
    JOIN (entity, collisions, healths, positions) {
        if (!collisions_at(collisions, entity)->fell)
            continue;
        const Knockback *knockback = knockbacks_find(knockbacks, entity);
        const bool is_hero = inputs_has(inputs, entity);
        Hit hit = harm_without_attacker(HARM_FALL, MAX_STATUSES, entity,
                                        *positions_at(positions, entity));
        hit.owner = knockback ? knockback->by : NO_ENTITY;
        hit.source = &fall;
        hit.damage = is_hero ? rules->game.fall_damage : healths_at(healths, entity)->most;
        hits_push(hits, hit);
    }
}

void hits_from_ring(Hits *hits, const Wave *wave, const Ground *ground, const Inputs *inputs,
                    const Positions *positions) {
    static const ActorRules ring = {.name = "the closing ring"};
    Circle safe;
    if (!wave_is_closing(wave, ground, &safe) || wave->phase_ticks % wave->rules->close_every != 0)
        return;
    JOIN (hero, inputs, positions) {
        Hit hit = harm_without_attacker(HARM_RING, MAX_STATUSES + 1, hero,
                                        *positions_at(positions, hero));
        hit.source = &ring;
        hit.damage = wave->rules->close_harm;
        if (!circles_overlap(safe, (Circle){hit.place, 0}))
            hits_push(hits, hit);
    }
}
