#include "game/animation/animator.h"

void animator_register(Clips *clips, int id, Clip clip) {
    clips->by_id[id] = clip;
}

Animator animator_idle(const Clips *clips) {
    return (Animator){.clips = clips, .id = NOTHING_PLAYS};
}

void animator_play(Animator *animator, int id) {
    if (id < 0 || id >= MAX_CLIPS || animator->clips->by_id[id].length == 0)
        return;
    animator->id = (int16_t)id;
    animator->frame = 0;
    animator->plays++;
}
