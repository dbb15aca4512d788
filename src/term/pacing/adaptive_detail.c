#include "term/pacing/adaptive_detail.h"

#include "player/buttons.h"

enum {
    SHORTAGES_TO_THIN = 3,
    SETTLING_TICKS = TICKS_PER_SECOND / 4, // for a change to show in the answers
    CALM_TICKS_TO_FORGIVE = TICKS_PER_SECOND,
    CALM_TICKS_TO_RESTORE = 4 * TICKS_PER_SECOND,
};

void thinning_tick(Thinning *thinning, bool short_of_bytes) {
    if (thinning->settling_ticks > 0) {
        thinning->settling_ticks--;
    } else if (short_of_bytes) {
        thinning->calm_ticks = 0;
        if (thinning->detail < DETAIL_SPARSE && ++thinning->shortages == SHORTAGES_TO_THIN)
            *thinning = (Thinning){thinning->detail + 1, .settling_ticks = SETTLING_TICKS};
    } else if (++thinning->calm_ticks == CALM_TICKS_TO_FORGIVE) {
        thinning->shortages = 0;
    } else if (thinning->calm_ticks == CALM_TICKS_TO_RESTORE) {
        *thinning = (Thinning){.detail = thinning->detail - (thinning->detail > DETAIL_FULL)};
    }
}
