#include "game/systems/control.h"

void combo_from_animation(Combos *combos, const Animators *animators, const Kinds *kinds) {
    JOIN (entity, combos, animators, kinds) {
        Combo *combo = combos_edit(combos, entity);
        const Animator *animator = animators_at(animators, entity);
        const ActorRules *actor = actor_of(kinds, entity);
        const int swing = actor_combo_step(actor, combo->next_step);
        combo->started = swing != NONE && animator->id == swing && animator_just_began(animator);
        if (combo->started) {
            const bool is_last = actor_combo_step(actor, combo->next_step + 1) == NONE;
            combo->next_step = is_last ? 0 : combo->next_step + 1;
            combo->ticks_left = actor->combo.window;
        } else if (animator->id == actor->animator.idle) {
            if (combo->ticks_left > 0)
                combo->ticks_left--;
            else
                combo->next_step = 0;
        }
    }
}
