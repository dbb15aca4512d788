#include "game/animation/pose.h"

#include <stdlib.h>

#include "base/trig.h"

static Pose pose_at(const AnimationRules *animation, int frame) {
    const float share = (float)frame / (float)animation->frames;
    const float sweep = animation->weapon_to - animation->weapon_from;
    return (Pose){
        .radius_scale = animation->size + vec_from_angle(PI * share, animation->swell).y,
        .weapon_direction = radians(animation->weapon_from + sweep * share),
        .weapon_scale =
            animation->reach_from + (animation->reach_to - animation->reach_from) * share,
        .move_forward = animation->move_forward,
    };
}

// Most animations hold one pose throughout.
static int pose_count(const AnimationRules *animation) {
    const bool is_still = animation->swell == 0 && animation->weapon_from == animation->weapon_to &&
                          animation->reach_from == animation->reach_to;
    return is_still ? int_min(animation->frames, 1) : animation->frames;
}

PoseBook *pose_book_new(const Rules *rules) {
    size_t total = 0;
    for (int id = 0; id < rules->animation_count; id++)
        total += (size_t)pose_count(&rules->animations[id]);
    PoseBook *book = calloc(1, sizeof *book + total * sizeof(Pose));
    if (!book)
        return NULL;
    Pose *next = book->poses;
    for (int id = 0; id < rules->animation_count; id++) {
        const AnimationRules *animation = &rules->animations[id];
        const int count = pose_count(animation);
        animator_register(
            &book->clips, id,
            (Clip){next, count > 1 ? sizeof(Pose) : 0, animation->frames, animation->loop});
        for (int frame = 0; frame < count; frame++)
            *next++ = pose_at(animation, frame);
    }
    return pose_book_share(book);
}

PoseBook *pose_book_share(PoseBook *book) {
    book->references++;
    return book;
}

void pose_book_release(PoseBook *book) {
    if (book && --book->references == 0)
        free(book);
}
