// The rectangle on which a game is played.
#ifndef KIRIMAI_GAME_SPACE_GROUND_H
#define KIRIMAI_GAME_SPACE_GROUND_H

#include "base/geometry.h"
#include "base/random.h"
#include "game/rules.h"

// Its least corner is at 0, 0. Without walls, entities may leave it.
typedef struct {
    Box box;
    bool walled;
    bool is_at_rest;         // the fight is over, and so its fires are out
    bool flips_x, flips_y;   // the map lies right to left, or bottom to top
    const StageRules *stage; // whose map is stretched over the box, or NULL
    const StageRules *next;  // that it becomes, or NULL if the ground will stay as it is...
    int ticks_left;          // ...and in how many ticks
} Ground;

// For how long the stage shows its next change. Its first tick is always free of that.
static inline int stage_warning(const StageRules *stage) {
    return int_min(stage->warning, stage->after - 1);
}

// Whether a player can see what the ground is about to become.
static inline bool ground_is_warning(const Ground *ground) {
    return ground->next && ground->ticks_left <= stage_warning(ground->stage);
}

// Whether it changes at the end of the tick that is being played.
static inline bool ground_is_changing(const Ground *ground) {
    return ground->next && ground->ticks_left == 1;
}

// The roll draws what the stage will become in its turn.
static inline void ground_become(Ground *ground, const StageRules *stage, const Rules *rules,
                                 uint64_t roll) {
    const IndexList *next = &stage->next;
    ground->stage = stage;
    ground->next = next->count > 0
                       ? &rules->stages[next->items[random_below(roll, (uint32_t)next->count)]]
                       : NULL;
    ground->ticks_left = stage->after;
}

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
