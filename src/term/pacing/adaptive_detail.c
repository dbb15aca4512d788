#include "term/pacing/adaptive_detail.h"

#include "base/scalar.h"

// A hiccup of a few frames changes nothing.
enum { PRESSURE_TO_SAVE = 1000, MOST_RELAPSES = 5, TRIAL_TICKS = 120 * TICKS_PER_SECOND };

// A change of colours or of look repaints the screen and catches the eye, so it is undone late.
static const struct {
    int tolerated_loss; // in percent of the frames, before this saving is made
    int calm_seconds;   // before it is undone, doubled for each relapse
} terms[SAVING_COUNT] = {
    [SAVING_TRUECOLOR] = {15, 30},     [SAVING_SOME_EFFECTS] = {50, 4},
    [SAVING_ALL_EFFECTS] = {50, 4},    [SAVING_LIT] = {65, 30},
    [SAVING_DISTANT_BODIES] = {50, 4}, [SAVING_SHADES] = {75, 30},
};

static Saving next_possible(Saving saving, unsigned possible, int step) {
    int next = (int)saving + step;
    while (next > SAVING_NONE && next < SAVING_COUNT && !(possible >> next & 1))
        next += step;
    return (Saving)next;
}

static void save_more(AdaptiveDetail *adaptive, Saving saving) {
    int *relapses = &adaptive->relapses[saving];
    *relapses = adaptive->trial_ticks[saving] > 0 ? int_min(*relapses + 1, MOST_RELAPSES) : 0;
    adaptive->saving = saving;
    adaptive->pressure = adaptive->calm_ticks = 0;
}

static void save_less(AdaptiveDetail *adaptive, unsigned possible) {
    adaptive->trial_ticks[adaptive->saving] = TRIAL_TICKS;
    adaptive->saving = next_possible(adaptive->saving, possible, -1);
    adaptive->calm_ticks = 0;
}

void adaptive_detail_tick(AdaptiveDetail *adaptive, unsigned possible, bool lost_frame) {
    // One lost frame a second still counts as calm.
    enum { LOST_FRAME_COSTS = TICKS_PER_SECOND / 2 };
    const Saving now = adaptive->saving, next = next_possible(now, possible, 1);
    for (Saving saving = 0; saving < SAVING_COUNT; saving++)
        adaptive->trial_ticks[saving] -= adaptive->trial_ticks[saving] > 0;
    adaptive->calm_ticks = lost_frame ? int_max(adaptive->calm_ticks - LOST_FRAME_COSTS, 0)
                                      : adaptive->calm_ticks + (now != SAVING_NONE);
    if (next < SAVING_COUNT)
        adaptive->pressure =
            int_max(adaptive->pressure + 100 * lost_frame - terms[next].tolerated_loss, 0);
    if (adaptive->pressure >= PRESSURE_TO_SAVE)
        save_more(adaptive, next);
    else if (now != SAVING_NONE &&
             adaptive->calm_ticks >= (terms[now].calm_seconds * TICKS_PER_SECOND)
                                         << adaptive->relapses[now])
        save_less(adaptive, possible);
}

Detail adaptive_detail_level(const AdaptiveDetail *adaptive) {
    static const Detail levels[SAVING_COUNT] = {[SAVING_SOME_EFFECTS] = DETAIL_LOW,
                                                [SAVING_ALL_EFFECTS] = DETAIL_NONE,
                                                [SAVING_LIT] = DETAIL_NONE,
                                                [SAVING_DISTANT_BODIES] = DETAIL_SPARSE,
                                                [SAVING_SHADES] = DETAIL_SPARSE};
    return levels[adaptive->saving];
}
