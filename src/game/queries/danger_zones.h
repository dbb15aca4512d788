// The ground that is still to be hit. A Warning ends when its attack begins, so from then on this
// is worked out from what is left of the attack. The view paints it, and no system reads it.
#ifndef KIRIMAI_GAME_QUERIES_DANGER_ZONES_H
#define KIRIMAI_GAME_QUERIES_DANGER_ZONES_H

#include "game/animation/strike.h"
#include "game/space/zone.h"
#include "game/world.h"

// One shape of an attack that is announced or under way.
typedef struct {
    Entity entity; // the Warning, the fighter or the shot
    Zone zone;
    float edge;        // how far beyond the zone a sweeping blade's width reaches
    int wait;          // ticks until the attack begins, or 0 once it has
    float progress;    // through the wind-up, from 0 to 1
    float lead, speed; // as in a Warning
    Blow blow;
    bool is_shot, is_rush;
} DangerZone;

// How far the point is from the ground that will be hit: negative inside it.
static inline float danger_zone_gap(const DangerZone *danger, Vec point) {
    return zone_gap(&danger->zone, point) - danger->edge;
}

// Those of the entity, which may be any with a Position, a Direction and a Team. Returns how many.
int danger_zones_of(const World *world, Entity entity, DangerZone dangers[MAX_STRIKE_WARNINGS]);
// How far along a lane its attack gets before a wall, a pillar or a prop ends it.
float danger_zone_stop(const World *world, const DangerZone *danger);

#endif
