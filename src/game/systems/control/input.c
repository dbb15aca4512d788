#include "game/systems.h"

// A press that comes too early is kept for a few ticks. A button that is held counts while it is.
static int wish_after(int wish, bool granted, bool held, bool was_held, int buffer) {
    if (held && !was_held)
        return 1 + buffer;
    return int_max(granted ? 0 : wish - 1, held);
}

void input_from_buttons(Inputs *inputs, Buttons buttons, const Combos *combos,
                        const Dashes *dashes) {
    JOIN (entity, inputs, combos, dashes) {
        Input *input = inputs_edit(inputs, entity);
        input->attack_wish =
            wish_after(input->attack_wish, combos_at(combos, entity)->started,
                       buttons & BUTTON_ATTACK, input->buttons & BUTTON_ATTACK, input->buffer);
        input->dash_wish =
            wish_after(input->dash_wish, dashes_at(dashes, entity)->started, buttons & BUTTON_DASH,
                       input->buttons & BUTTON_DASH, input->buffer);
        input->buttons = buttons;
    }
}
