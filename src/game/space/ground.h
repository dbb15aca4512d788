// The rectangle on which a game is played.
#ifndef KIRIMAI_GAME_SPACE_GROUND_H
#define KIRIMAI_GAME_SPACE_GROUND_H

#include "base/geometry.h"
#include "game/rules.h"

// Its least corner is at 0, 0. Without walls, entities may leave it.
typedef struct {
    Box box;
    bool walled;
    const StageRules *stage; // whose map is stretched over the box, or NULL
} Ground;

// The nearest centre at which the circle is inside the walls.
static inline Vec ground_nearest(const Ground *ground, Circle circle) {
    return ground->walled ? box_nearest(box_shrunk(ground->box, circle.radius), circle.centre)
                          : circle.centre;
}

// A box of this size around `centre`, moved or cut so as not to reach past the walls.
static inline Box ground_window(const Ground *ground, Vec centre, Vec size) {
    Vec half = vec_scale(size, 0.5F);
    if (ground->walled) {
        half = box_nearest((Box){vec(0, 0), vec_scale(ground->box.most, 0.5F)}, half);
        centre = box_nearest((Box){half, vec_sub(ground->box.most, half)}, centre);
    }
    return (Box){vec_sub(centre, half), vec_add(centre, half)};
}

// What a player sees when looking at `centre`.
static inline Box ground_view(const Ground *ground, Vec centre, const GameRules *rules) {
    return ground_window(ground, centre, vec(rules->view_width, rules->view_height));
}

#endif
