// What a hero means to do: its buttons, its chain of swings and its dashes.
#include "game/systems/control.h"

// A press that comes too early is kept for a few ticks. A button that is held counts while it is.
static int wish_after(int wish, bool granted, bool held, bool was_held, int buffer) {
    if (held && !was_held)
        return 1 + buffer;
    return int_max(granted ? 0 : wish - 1, held);
}

void input_from_buttons(Inputs *inputs, const TickInput *buttons, const Combos *combos,
                        const Dashes *dashes, const Animators *animators,
                        const FallenHeroes *fallen, const Kinds *kinds) {
    JOIN (entity, inputs, combos, dashes, kinds) {
        Input *input = inputs_edit(inputs, entity);
        if (fallen_has(fallen, entity)) {
            *input = (Input){.seat = input->seat};
            continue;
        }
        const Buttons held = buttons->seats[input->seat];
        const ActorRules *actor = actor_of(kinds, entity);
        const int buffer = actor->combo.buffer;
        const bool guards = animators_at(animators, entity)->id == actor->animator.guard;
        input->guard_wish = wish_after(input->guard_wish, guards, held & BUTTON_GUARD,
                                       input->buttons & BUTTON_GUARD, buffer);
        input->attack_wish =
            wish_after(input->attack_wish, combos_at(combos, entity)->started, held & BUTTON_ATTACK,
                       input->buttons & BUTTON_ATTACK, buffer);
        input->dash_wish = wish_after(input->dash_wish, dashes_at(dashes, entity)->started,
                                      held & BUTTON_DASH, input->buttons & BUTTON_DASH, buffer);
        input->buttons = held;
    }
}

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

void dash_from_animation(Dashes *dashes, const Animators *animators, const Kinds *kinds) {
    JOIN (entity, dashes, animators, kinds) {
        Dash *dash = dashes_edit(dashes, entity);
        const Animator *animator = animators_at(animators, entity);
        const ActorRules *actor = actor_of(kinds, entity);
        dash->started = actor->dash.animation != NONE && animator->id == actor->dash.animation &&
                        animator_just_began(animator);
        // One timer serves all the charges: each dash adds its cooldown to what is left.
        const int each = actor->dash.cooldown;
        dash->cooldown = dash->started ? int_min(dash->cooldown + each, actor->dash.charges * each)
                                       : int_max(dash->cooldown - 1, 0);
    }
}
