#include "base/trig.h"
#include "game/systems/control.h"

static bool faces(const CharacterView *view, Vec point) {
    const float bearing = vec_angle(vec_sub(point, view->position));
    return fabsf(angle_between(view->direction, bearing)) < radians(25);
}

// Attacks come in turn, passing over any that would not reach. Gives a place in the list, or -1.
static int next_in_range(const IndexList *attacks, int first, float distance_squared,
                         const Rules *rules) {
    for (int tried = 0, place = first; tried < attacks->count; tried++, place++) {
        while (place >= attacks->count)
            place -= attacks->count;
        const float range = rules->animations[attacks->items[place]].range;
        if (distance_squared < range * range)
            return place;
    }
    return -1;
}

void tactic_from_phase(Tactics *tactics, const Postures *postures, const Healths *healths,
                       const Kinds *kinds) {
    JOIN (entity, postures, tactics, healths, kinds)
        if (actor_phase(actor_of(kinds, entity), healths_at(healths, entity)) >
            postures_at(postures, entity)->phase)
            tactics_edit(tactics, entity)->next_attack = 0;
}

void tactic_from_target(Tactics *tactics, const MoveTargets *targets, const Routes *routes,
                        const CharacterViews *views, const Animators *animators,
                        const Healths *healths, const Kinds *kinds, const Rules *rules,
                        const Dice *dice) {
    JOIN (entity, tactics, targets, animators, views) {
        Tactic *tactic = tactics_edit(tactics, entity);
        const MoveTarget *target = targets_at(targets, entity);
        const ActorRules *actor = actor_of(kinds, entity);
        tactic->chosen = NONE;
        if (animators_at(animators, entity)->id != actor->animator.idle)
            continue;
        if (tactic->ticks_left > 0) {
            tactic->ticks_left--;
            continue;
        }
        const CharacterView *view = views_at(views, entity);
        const Route *route = routes_find(routes, entity);
        if (!target_is_found(target) || (route && !route->in_sight))
            continue;
        const IndexList *attacks =
            &actor->attack.phases[actor_phase(actor, healths_find(healths, entity))];
        const int place =
            next_in_range(attacks, tactic->next_attack,
                          vec_distance_squared(view->position, target->position), rules);
        if (place < 0 || !faces(view, target->position))
            continue;
        tactic->chosen = attacks->items[place] % MAX_ANIMATIONS;
        tactic->next_attack = (unsigned)place % MAX_LIST + 1;
        const float share = 0.75F + random_share(dice_roll_for(dice, ROLL_COOLDOWN, entity)) / 2;
        tactic->ticks_left = (uint16_t)float_round((float)tactic_cooldown(tactic, actor) * share);
    }
}
