// When blows will land on each hero, and how long ago the last one did.
#ifndef KIRIMAI_GAME_RESOURCES_FORECAST_H
#define KIRIMAI_GAME_RESOURCES_FORECAST_H

#include "game/animation/blows.h"

// By seat, the ticks on which a blow that is under way may land. Each tick works it out afresh, so
// a blow that is broken off leaves nothing behind.
typedef struct {
    Timeline seats[MAX_SEATS];
} Forecast;

// By seat, for how many more ticks it is too soon after the last blow for another.
typedef struct {
    int seats[MAX_SEATS];
} Respite;

// Whether these blows would keep `gap` ticks from all the others on that hero.
static inline bool forecast_has_room(const Forecast *forecast, const Respite *respite, int seat,
                                     const Timeline *blows, int gap) {
    Timeline taken = timeline_widened(&forecast->seats[seat], gap - 1);
    timeline_mark(&taken, 0, respite->seats[seat] - 1);
    return gap == 0 || !timelines_overlap(&taken, blows);
}

#endif
