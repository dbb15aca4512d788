// What starts each animation, and the shape that its frames give.
#include "game/systems/control.h"

static bool may_start(int id, int cause, const Animator *animator, const Rules *rules) {
    return id != NONE && (animation_of(animator, rules)->yields_to & cause);
}

void animator_from_input(Animators *animators, const Inputs *inputs, const Combos *combos,
                         const Dashes *dashes, const Kinds *kinds, const Rules *rules) {
    JOIN (entity, animators, inputs, combos, dashes) {
        Animator *animator = animators_edit(animators, entity);
        const Input *input = inputs_at(inputs, entity);
        const ActorRules *actor = actor_of(kinds, entity);
        const int swing = actor_combo_step(actor, combos_at(combos, entity)->next_step);
        if (input->dash_wish > 0 && dashes_ready(dashes_at(dashes, entity), actor) > 0 &&
            may_start(actor->dash.animation, YIELDS_TO_DASH, animator, rules))
            animator_play(animator, actor->dash.animation);
        else if (input->guard_wish > 0 &&
                 may_start(actor->animator.guard, YIELDS_TO_DASH, animator, rules))
            animator_play(animator, actor->animator.guard);
        else if (input->attack_wish > 0 && may_start(swing, YIELDS_TO_ATTACK, animator, rules))
            animator_play(animator, swing);
    }
}

void animator_from_tactic(Animators *animators, const Tactics *tactics) {
    JOIN (entity, animators, tactics) {
        const int chosen = tactics_at(tactics, entity)->chosen;
        if (chosen != NONE)
            animator_play(animators_edit(animators, entity), chosen);
    }
}

void animator_from_defense(Animators *animators, const BodyDefenseColliders *bodies,
                           const Kinds *kinds, const Rules *rules) {
    JOIN (entity, animators, bodies, kinds) {
        if (!bodies_at(bodies, entity)->hit)
            continue;
        Animator *animator = animators_edit(animators, entity);
        const int damaged = actor_of(kinds, entity)->animator.damaged;
        if (may_start(damaged, YIELDS_TO_HIT, animator, rules))
            animator_play(animator, damaged);
    }
}

void animator_from_collision(Animators *animators, const Collisions *collisions,
                             const Rules *rules) {
    JOIN (entity, animators, collisions) {
        if (!collisions_at(collisions, entity)->head_on)
            continue;
        Animator *animator = animators_edit(animators, entity);
        const int on_wall = animation_of(animator, rules)->on_wall;
        if (on_wall != NONE)
            animator_play(animator, on_wall);
    }
}

static void play_next(Animator *animator, const ActorRules *actor, const Rules *rules) {
    const int next = animation_of(animator, rules)->next;
    animator_play(animator, next != NONE ? next : actor->animator.idle);
}

// Coming after the others, this leaves a tick of idling between one swing and the next.
void animator_from_ending(Animators *animators, const Kinds *kinds, const Rules *rules) {
    JOIN (entity, animators, kinds) {
        Animator *animator = animators_edit(animators, entity);
        if (animator_is_end(animator))
            play_next(animator, actor_of(kinds, entity), rules);
    }
}

void animator_from_posture(Animators *animators, const Postures *postures, const Kinds *kinds,
                           const Rules *rules) {
    JOIN (entity, postures, animators, kinds) {
        Animator *animator = animators_edit(animators, entity);
        const Posture *posture = postures_at(postures, entity);
        const ActorRules *actor = actor_of(kinds, entity);
        const int broken = actor->animator.broken;
        if (posture_is_broken(posture)) {
            if (animator->id != broken)
                animator_play(animator, broken);
            animator->frame =
                (int16_t)int_max(rules->animations[broken].frames - posture->broken_ticks, 0);
        } else if (posture->just_recovered && animator->id == broken) {
            play_next(animator, actor, rules);
        }
    }
}

void animator_from_time(Animators *animators) {
    JOIN (entity, animators)
        animator_update(animators_edit(animators, entity));
}

void animator_from_events(Animators *animators, const GameEvents *events, const Kinds *kinds,
                          const Rules *rules) {
    for (size_t i = 0; i < events->count; i++) {
        const GameEvent *event = &events->items[i];
        if (event->type == GAME_EVENT_CLASH) {
            animator_play(animators_edit(animators, event->by),
                          actor_of(kinds, event->by)->animator.rebound);
        } else if (event->type == GAME_EVENT_PARRY) {
            Animator *animator = animators_edit(animators, event->to);
            const int next = animation_of(animator, rules)->on_parry;
            if (next != NONE)
                animator_play(animator, next);
        }
    }
}

void animator_from_statuses(Animators *animators, const StatusSets *status_sets,
                            const Rules *rules) {
    JOIN (entity, animators, status_sets) {
        const StatusSet *set = status_sets_at(status_sets, entity);
        for (int i = 0; i < set->count; i++) {
            const int plays = rules->statuses[set->items[i].status].plays;
            if (set->items[i].is_fresh && plays != NONE)
                animator_play(animators_edit(animators, entity), plays);
        }
    }
}

void view_from_animation(CharacterViews *views, const Animators *animators) {
    JOIN (entity, views, animators) {
        const Pose *pose = pose_of(animators_at(animators, entity));
        if (!pose)
            continue;
        CharacterView *view = views_edit(views, entity);
        view->radius_scale = pose->radius_scale;
        view->weapon_direction = pose->weapon_direction;
        view->weapon_scale = pose->weapon_scale;
    }
}

void view_from_position(CharacterViews *views, const Positions *positions,
                        const Directions *directions) {
    JOIN (entity, views, positions, directions) {
        CharacterView *view = views_edit(views, entity);
        view->position = *positions_at(positions, entity);
        view->direction = *directions_at(directions, entity);
    }
}
