#include "base/trig.h"
#include "game/systems.h"

void sword_from_view(SwordColliders *swords, const CharacterViews *views,
                     const Animators *animators, const Rules *rules) {
    JOIN (entity, swords, views, animators) {
        SwordCollider *sword = swords_edit(swords, entity);
        sword->active = animation_of(animators_at(animators, entity), rules)->cut > 0;
        if (!sword->active)
            continue;
        const CharacterView *view = views_at(views, entity);
        const Vec blade =
            vec_from_angle(view->direction + view->weapon_direction, view->weapon_length);
        sword->blade = (Segment){view->position, vec_add(view->position, blade)};
    }
}
