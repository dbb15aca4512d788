// When the next blow will land, as far as anyone can tell. The cue to parry is made of it, and
// nothing in the game reads it.
#ifndef KIRIMAI_GAME_QUERIES_FORECAST_H
#define KIRIMAI_GAME_QUERIES_FORECAST_H

#include "game/world.h"

enum { NO_BLOW = -1 };

// The ticks until a blow that can be parried reaches the hero if it stays where it is, or NO_BLOW.
int forecast_next_blow(const World *world, Entity hero);
// For how many ticks the hero's guard parries, or 0 if it has no guard that does.
int forecast_parry_window(const World *world, Entity hero);

#endif
