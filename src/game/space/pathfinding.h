// Finds the way round the walls, drops and solid props of a stage, by a breadth-first search of its
// tiles.
#ifndef KIRIMAI_GAME_SPACE_PATHFINDING_H
#define KIRIMAI_GAME_SPACE_PATHFINDING_H

#include "game/space/terrain.h"

enum { UNREACHABLE = UINT16_MAX };

// How many steps each tile is from one of them, on foot.
typedef struct {
    uint16_t steps[MAX_STAGE_ROWS][MAX_STAGE_COLUMNS];
} DistanceMap;

// Props are no obstacle here, since they may be cut down.
void distance_map_fill(DistanceMap *map, const StageRules *stage, Tile goal);

// The place to walk straight to next, on a shortest way to the goal. It is the goal itself when
// nothing is in the way, or there is no stage.
Vec path_waypoint(const Ground *ground, Circle body, Vec goal);
// The same, for one who can see that the map's props are gone.
Vec path_waypoint_without_props(const Ground *ground, Circle body, Vec goal);

#endif
