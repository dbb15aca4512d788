#include "term/pacing/adaptive_detail.h"

#include "player/buttons.h"

enum {
    SHORTAGES_TO_THIN = 3,
    SETTLING_TICKS = TICKS_PER_SECOND / 4, // for a change to show in the answers
    CALM_TICKS_TO_FORGIVE = TICKS_PER_SECOND,
    CALM_TICKS_TO_RESTORE = 4 * TICKS_PER_SECOND,
};

void adaptive_detail_tick(AdaptiveDetail *adaptive_detail, bool short_of_bytes) {
    if (adaptive_detail->settling_ticks > 0) {
        adaptive_detail->settling_ticks--;
    } else if (short_of_bytes) {
        adaptive_detail->calm_ticks = 0;
        if (adaptive_detail->detail < DETAIL_SPARSE &&
            ++adaptive_detail->shortages == SHORTAGES_TO_THIN)
            *adaptive_detail =
                (AdaptiveDetail){adaptive_detail->detail + 1, .settling_ticks = SETTLING_TICKS};
    } else if (++adaptive_detail->calm_ticks == CALM_TICKS_TO_FORGIVE) {
        adaptive_detail->shortages = 0;
    } else if (adaptive_detail->calm_ticks == CALM_TICKS_TO_RESTORE) {
        *adaptive_detail = (AdaptiveDetail){.detail = adaptive_detail->detail -
                                                      (adaptive_detail->detail > DETAIL_FULL)};
    }
}
