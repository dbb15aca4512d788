// The tiles of a stage: walls stop everything, and drops stop only those who walk.
#ifndef KIRIMAI_GAME_SPACE_TERRAIN_H
#define KIRIMAI_GAME_SPACE_TERRAIN_H

#include "game/space/ground.h"

// A walker's centre comes this near to a drop, so its body hangs over the edge.
#define DROP_MARGIN 4.0F

// A place on a stage's map.
typedef struct {
    int column, row;
} Tile;

// All of these need a stage, unless they say otherwise.

static inline Vec terrain_tile_size(const Ground *ground) {
    return vec(ground->box.most.x / (float)ground->stage->columns,
               ground->box.most.y / (float)ground->stage->rows);
}

// A point outside the ground is in the nearest tile.
Tile terrain_tile_under(const Ground *ground, Vec point);
Vec terrain_tile_centre(const Ground *ground, Tile tile);
// TILE_FLOOR, TILE_WALL or TILE_DROP. Off the map there is only wall.
char stage_tile(const StageRules *stage, Tile tile);

// The same, by point. Without a stage it is all floor.
char terrain_at(const Ground *ground, Vec point);
// The point itself if it is on floor or there is no stage, or else the nearest floor tile's centre.
Vec terrain_nearest_floor(const Ground *ground, Vec point);
// At how many points to test a way of this length, so that no tile on it is missed.
int terrain_probes(const Ground *ground, float length);
// The share of the segment that comes before the first wall tile: 1 if there is none, or no stage.
float terrain_ray(const Ground *ground, Segment segment);

// Whether no wall is between the two points. It needs no stage.
static inline bool terrain_in_sight(const Ground *ground, Vec from, Vec to) {
    return terrain_ray(ground, (Segment){from, to}) == 1;
}

// Moves the body, sliding it along what it meets. Returns whether it met anything.
bool terrain_slide(const Ground *ground, Circle *body, Vec move, bool crosses_drops);

#endif
