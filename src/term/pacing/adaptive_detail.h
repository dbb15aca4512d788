// Trades detail for frames: down quickly while the link is short of bytes, and up again slowly.
#ifndef KIRIMAI_TERM_PACING_ADAPTIVE_DETAIL_H
#define KIRIMAI_TERM_PACING_ADAPTIVE_DETAIL_H

#include "player/look.h"

// The detail that the link can afford now, and how it has fared lately. All zeros is DETAIL_FULL.
typedef struct {
    Detail detail;
    int shortages; // since the last change
    int calm_ticks;
    int settling_ticks;
} AdaptiveDetail;

void adaptive_detail_tick(AdaptiveDetail *adaptive_detail, bool short_of_bytes);

#endif
