// The Animator plays clips. It knows their lengths and loops, and not what a frame contains.
#ifndef KIRIMAI_GAME_ANIMATION_ANIMATOR_H
#define KIRIMAI_GAME_ANIMATION_ANIMATOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MAX_CLIPS = 1024, NOTHING_PLAYS = -1 };

// The frames of one animation.
typedef struct {
    const void *frames;
    size_t frame_size; // or 0 if one frame stands for all
    int length;        // 1 to 32767
    bool looped;
} Clip;

// The clips by id, shared by any number of Animators. All zeros is empty.
typedef struct {
    Clip by_id[MAX_CLIPS];
} Clips;

// The component that says which clip an entity plays, and how far it has come.
typedef struct {
    const Clips *clips;
    int16_t id, frame;
    uint32_t plays; // counts starts, to tell one swing from the next
} Animator;

// Makes a clip known, under an id below MAX_CLIPS, to every Animator that shares `clips`.
static inline void animator_register(Clips *clips, int id, Clip clip) {
    clips->by_id[id] = clip;
}

static inline Animator animator_idle(const Clips *clips) {
    return (Animator){.clips = clips, .id = NOTHING_PLAYS};
}

// Starts at frame 0. An unknown id changes nothing.
static inline void animator_play(Animator *animator, int id) {
    if (id < 0 || id >= MAX_CLIPS || animator->clips->by_id[id].length == 0)
        return;
    animator->id = (int16_t)id;
    animator->frame = 0;
    animator->plays++;
}

static inline bool animator_is_end(const Animator *animator) {
    return animator->id != NOTHING_PLAYS &&
           animator->frame >= animator->clips->by_id[animator->id].length;
}

// A looped clip wraps. Any other stays one past its last frame.
static inline void animator_update(Animator *animator) {
    if (animator->id == NOTHING_PLAYS || animator_is_end(animator))
        return;
    const Clip *clip = &animator->clips->by_id[animator->id];
    if (++animator->frame == clip->length && clip->looped)
        animator->frame = 0;
}

// Whether the last update was the clip's first, or the first of another time round a loop.
static inline bool animator_just_began(const Animator *animator) {
    return animator->frame == 1 ||
           (animator->frame == 0 && animator->clips->by_id[animator->id].length == 1);
}

// The current frame, or NULL past the end and when nothing plays.
static inline const void *animator_value(const Animator *animator) {
    if (animator->id == NOTHING_PLAYS || animator_is_end(animator))
        return NULL;
    const Clip *clip = &animator->clips->by_id[animator->id];
    return (const char *)clip->frames + (size_t)animator->frame * clip->frame_size;
}

#endif
