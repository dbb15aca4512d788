// Where and when attacks will land, as far as anyone can tell. The drawn warnings and the cue to
// parry are made of it, and no system reads it.
#ifndef KIRIMAI_GAME_QUERIES_FORECAST_H
#define KIRIMAI_GAME_QUERIES_FORECAST_H

#include "game/space/zone.h"
#include "game/world.h"

enum { NO_BLOW = -1 };

// The ground that an entity's Warning covers.
Zone forecast_zone(const World *world, Entity entity);
// How far along a straight Warning its attack gets before a wall, a pillar or a prop ends it.
float forecast_lane_stop(const World *world, Entity entity);

// The ticks until a blow that can be parried reaches the hero if it stays where it is, or NO_BLOW.
int forecast_next_blow(const World *world, Entity hero);
// For how many ticks the hero's guard parries, or 0 if it has no guard that does.
int forecast_parry_window(const World *world, Entity hero);
// Whether a blow is within half that window, or `early` ticks more.
bool forecast_parry_is_due(const World *world, Entity hero, int early);

#endif
