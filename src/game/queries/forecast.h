// What a hero's guard will do. No system reads it.
#ifndef KIRIMAI_GAME_QUERIES_FORECAST_H
#define KIRIMAI_GAME_QUERIES_FORECAST_H

#include "game/world.h"

// For how many ticks the hero's guard parries, or 0 if it has no guard that does.
int forecast_parry_window(const World *world, Entity hero);

#endif
