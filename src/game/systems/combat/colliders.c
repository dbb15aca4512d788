// The three colliders, each made from the view that the last tick left.
#include "game/systems/combat.h"

void sword_from_view(SwordColliders *swords, const CharacterViews *views,
                     const Animators *animators, const Kinds *kinds, const Rules *rules) {
    JOIN (entity, swords, views, animators) {
        SwordCollider *sword = swords_edit(swords, entity);
        sword->active = animation_of(animators_at(animators, entity), rules)->cut > 0;
        if (!sword->active)
            continue;
        const CharacterView *view = views_at(views, entity);
        sword->blade = view_blade(view, 1);
        sword->second_tip =
            actor_of(kinds, entity)->sword.second_blade ? view_blade(view, -1).to : sword->blade.to;
    }
}

void body_weapon_from_view(BodyWeaponColliders *body_weapons, const CharacterViews *views,
                           const Animators *animators, const Kinds *kinds, const Rules *rules) {
    JOIN (entity, body_weapons, views, animators, kinds) {
        const AnimationRules *animation = animation_of(animators_at(animators, entity), rules);
        *body_weapons_edit(body_weapons, entity) = (BodyWeaponCollider){
            .circle = view_body(views_at(views, entity)),
            .active = (actor_of(kinds, entity)->touch.damage > 0) | (animation->touch > 0),
        };
    }
}

void body_defense_from_view(BodyDefenseColliders *bodies, const CharacterViews *views,
                            const Animators *animators, const Rules *rules) {
    JOIN (entity, bodies, views, animators) {
        BodyDefenseCollider *body = bodies_edit(bodies, entity);
        const AnimationRules *animation = animation_of(animators_at(animators, entity), rules);
        body->circle = view_body(views_at(views, entity));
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
        if (!hits->items[i].blocked && hit_heeds_mercy(&hits->items[i]) &&
            bodies_has(bodies, hits->items[i].victim))
            bodies_edit(bodies, hits->items[i].victim)->hit = true;
}
