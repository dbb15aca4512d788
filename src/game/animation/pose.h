// What this game's animation frames contain, and the clips made of them.
#ifndef KIRIMAI_GAME_ANIMATION_POSE_H
#define KIRIMAI_GAME_ANIMATION_POSE_H

#include "game/animation/animator.h"
#include "game/rules.h"

// One frame of an animation.
typedef struct {
    float radius_scale, weapon_direction, weapon_scale, move_forward;
} Pose;

// A clip for each animation of the rules, under the same id. The copies of a World share it, and it
// is freed when the last lets go.
typedef struct {
    int references;
    Clips clips;
    Pose poses[];
} PoseBook;

// NULL when memory runs out.
PoseBook *pose_book_new(const Rules *rules);
PoseBook *pose_book_share(PoseBook *book);
void pose_book_release(PoseBook *book);

static inline const Pose *pose_of(const Animator *animator) {
    return animator_value(animator);
}

// What holds for the whole of the animation that plays. Every actor's Animator plays one.
static inline const AnimationRules *animation_of(const Animator *animator, const Rules *rules) {
    return &rules->animations[animator->id];
}

#endif
