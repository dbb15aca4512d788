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
        if (input->dash_wish > 0 && dashes_at(dashes, entity)->cooldown == 0 &&
            may_start(actor->dash.animation, YIELDS_TO_DASH, animator, rules))
            animator_play(animator, actor->dash.animation);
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

// Coming after the others, this leaves a tick of idling between one swing and the next.
void animator_from_ending(Animators *animators, const Kinds *kinds, const Rules *rules) {
    JOIN (entity, animators, kinds) {
        Animator *animator = animators_edit(animators, entity);
        if (!animator_is_end(animator))
            continue;
        const int next = animation_of(animator, rules)->next;
        animator_play(animator, next != NONE ? next : actor_of(kinds, entity)->animator.idle);
    }
}

void animator_from_time(Animators *animators) {
    JOIN (entity, animators)
        animator_update(animators_edit(animators, entity));
}
