#include "game/systems/lifecycle.h"

void lifetime_from_time(Lifetimes *lifetimes) {
    JOIN (entity, lifetimes)
        lifetimes_edit(lifetimes, entity)->ticks_left--;
}
