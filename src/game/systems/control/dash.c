#include "game/systems/control.h"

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
