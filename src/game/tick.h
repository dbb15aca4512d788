// One sixtieth of a second.
#ifndef KIRIMAI_GAME_TICK_H
#define KIRIMAI_GAME_TICK_H

#include "game/world.h"

// Afterwards the World's hits and deaths are those of this tick.
void world_tick(World *world, const TickInput *input);
// Counts who is alive, as each tick does.
void world_take_census(World *world);

#endif
