#include "game/systems/movement.h"

// The share of its speed that a knockback loses each tick. It then goes speed / FRICTION in all.
#define FRICTION 0.2F
#define SHARE_THROUGH_A_SHIELD 0.25F

void knockback_from_friction(Knockbacks *knockbacks) {
    JOIN (entity, knockbacks) {
        Knockback *knockback = knockbacks_edit(knockbacks, entity);
        // It must stop before it fades to subnormal numbers, which are very slow.
        const bool moves = vec_dot(knockback->velocity, knockback->velocity) > 0.0025F;
        knockback->velocity = vec_scale(knockback->velocity, moves ? 1 - FRICTION : 0);
    }
}

void knockback_from_hits(Knockbacks *knockbacks, const Hits *hits, const Kinds *kinds) {
    for (size_t i = 0; i < hits->count; i++) {
        const Hit *hit = &hits->items[i];
        if (hit->knockback == 0 || !knockbacks_has(knockbacks, hit->victim))
            continue;
        Knockback *knockback = knockbacks_edit(knockbacks, hit->victim);
        const float distance = hit->knockback * (hit->blocked ? SHARE_THROUGH_A_SHIELD : 1);
        const float speed =
            distance * FRICTION / float_max(actor_of(kinds, hit->victim)->body.weight, 0.5F);
        *knockback = (Knockback){vec_scale(hit->direction, speed), hit->owner};
    }
}
