#include "game/systems/control.h"

void view_from_animation(CharacterViews *views, const Animators *animators) {
    JOIN (entity, views, animators) {
        const Pose *pose = pose_of(animators_at(animators, entity));
        if (!pose)
            continue;
        CharacterView *view = views_edit(views, entity);
        view->radius_scale = pose->radius_scale;
        view->weapon_direction = pose->weapon_direction;
        view->weapon_scale = pose->weapon_scale;
    }
}

void view_from_position(CharacterViews *views, const Positions *positions,
                        const Directions *directions) {
    JOIN (entity, views, positions, directions) {
        CharacterView *view = views_edit(views, entity);
        view->position = *positions_at(positions, entity);
        view->direction = *directions_at(directions, entity);
    }
}
