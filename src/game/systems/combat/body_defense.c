#include "game/systems.h"

void body_defense_from_view(BodyDefenseColliders *bodies, const CharacterViews *views,
                            const Animators *animators, const Rules *rules) {
    JOIN (entity, bodies, views, animators) {
        BodyDefenseCollider *body = bodies_edit(bodies, entity);
        const CharacterView *view = views_at(views, entity);
        const AnimationRules *animation = animation_of(animators_at(animators, entity), rules);
        body->circle = (Circle){view->position, view->radius};
        body->safe = animation->safe;
        body->rushing = animation->move_forward != 0 && (animation->safe || animation->touch > 0);
        body->hit = false;
    }
}

void body_defense_from_health(BodyDefenseColliders *bodies, const Healths *healths) {
    JOIN (entity, bodies, healths)
        if (healths_at(healths, entity)->safe_ticks > 0)
            bodies_edit(bodies, entity)->safe = true;
}

void body_defense_from_hits(BodyDefenseColliders *bodies, const Hits *hits) {
    for (size_t i = 0; i < hits->count; i++)
        if (!hits->items[i].blocked && bodies_has(bodies, hits->items[i].victim))
            bodies_edit(bodies, hits->items[i].victim)->hit = true;
}
