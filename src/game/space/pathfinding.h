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

// Some of a stage's tiles, with a bit for each column.
typedef struct {
    uint64_t rows[MAX_STAGE_ROWS];
} TileSet;

// The ground must have a stage.
static inline void tile_set_add(TileSet *set, const Ground *ground, Vec point) {
    const Tile tile = terrain_tile_under(ground, point);
    set->rows[tile.row] |= UINT64_C(1) << tile.column;
}

// The place to walk straight to next, on a shortest way to the goal. It is the goal itself when
// nothing is in the way, or there is no stage. Of the map's solid props it avoids those whose tiles
// are in `standing`, or all if that is NULL.
Vec path_waypoint(const Ground *ground, Circle body, Vec goal, const TileSet *standing);

#endif
