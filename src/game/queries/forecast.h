// Where attacks will land, as far as anyone can tell. The drawn warnings are made of it, and no
// system reads it.
#ifndef KIRIMAI_GAME_QUERIES_FORECAST_H
#define KIRIMAI_GAME_QUERIES_FORECAST_H

#include "game/space/zone.h"
#include "game/world.h"

// The ground that an entity's Warning covers.
Zone forecast_zone(const World *world, Entity entity);
// How far along a straight Warning its attack gets before a wall, a pillar or a prop ends it.
float forecast_lane_stop(const World *world, Entity entity);

// For how many ticks the hero's guard parries, or 0 if it has no guard that does.
int forecast_parry_window(const World *world, Entity hero);

#endif
