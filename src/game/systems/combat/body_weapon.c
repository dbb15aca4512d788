#include "game/systems.h"

void body_weapon_from_view(BodyWeaponColliders *body_weapons, const CharacterViews *views,
                           const Animators *animators, const Kinds *kinds, const Rules *rules) {
    JOIN (entity, body_weapons, views, animators, kinds) {
        const CharacterView *view = views_at(views, entity);
        const AnimationRules *animation = animation_of(animators_at(animators, entity), rules);
        *body_weapons_edit(body_weapons, entity) = (BodyWeaponCollider){
            .circle = {view->position, view->radius},
            .active = actor_of(kinds, entity)->touch.damage > 0 || animation->touch > 0,
        };
    }
}
