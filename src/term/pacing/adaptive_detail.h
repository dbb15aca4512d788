// Trades the look for frames: down quickly while the link is short of bytes, and up again slowly.
#ifndef KIRIMAI_TERM_PACING_ADAPTIVE_DETAIL_H
#define KIRIMAI_TERM_PACING_ADAPTIVE_DETAIL_H

#include "canvas/look.h"

// What can be given up for a slow link, in the order that it goes.
typedef enum {
    SAVING_NONE,
    SAVING_TRUECOLOR,
    SAVING_SOME_EFFECTS,
    SAVING_ALL_EFFECTS,
    SAVING_LIT,
    SAVING_DISTANT_BODIES,
    SAVING_SHADES, // the basic eight colours take half the bytes
    SAVING_COUNT,
} Saving;

// What has been given up, and how the link has fared lately. All zeros has given up nothing.
typedef struct {
    Saving saving; // this one, and all before it
    int pressure;  // frames lost beyond what is tolerated, in hundredths
    int calm_ticks;
    int relapses[SAVING_COUNT]; // how often each has had to be made again soon after it was undone
    int trial_ticks[SAVING_COUNT]; // for so much longer, making it again is a relapse
} AdaptiveDetail;

// `possible` has the bit 1 << saving for each one that would change anything; it skips the others.
void adaptive_detail_tick(AdaptiveDetail *adaptive, unsigned possible, bool lost_frame);
Detail adaptive_detail_level(const AdaptiveDetail *adaptive);

#endif
