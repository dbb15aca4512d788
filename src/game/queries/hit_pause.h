// The pause on a hit. It only delays the clock, so nothing in the simulation asks for it.
#ifndef KIRIMAI_GAME_QUERIES_HIT_PAUSE_H
#define KIRIMAI_GAME_QUERIES_HIT_PAUSE_H

#include "game/world.h"

// By how many ticks the clock should wait for what the last tick did to a hero, or a hero did.
int hit_pause(const World *world);

#endif
