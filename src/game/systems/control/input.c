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
