// Finds the bridges of a stage, whose map has only floor and drops.
#include "view/looks/parts.h"

#include <string.h>

// How many steps away the floor ends in a drop: more than `most` if it is farther, or a wall.
static int steps_to_drop(const StageRules *stage, Tile tile, Tile step, int most) {
    for (int steps = 1; steps <= most; steps++) {
        tile = (Tile){tile.column + step.column, tile.row + step.row};
        const char met = stage_tile(stage, tile);
        if (met == TILE_DROP || met == TILE_WALL)
            return met == TILE_DROP ? steps : most + 1;
    }
    return most + 1;
}

// A quick look, which spares most tiles the search.
static bool column_has_drop(const StageRules *stage, int column) {
    bool found = false;
    for (int row = 0; row < stage->rows; row++)
        found |= stage->map[row][column] == TILE_DROP;
    return found;
}

static bool lies_between_drops(const StageRules *stage, Tile tile, Tile step, int most) {
    const int first = steps_to_drop(stage, tile, step, most);
    return first <= most &&
           first + steps_to_drop(stage, tile, (Tile){-step.column, -step.row}, most) <= most + 1;
}

Bridge bridge_at(const StageRules *stage, Tile tile) {
    const char *row = stage->map[tile.row];
    if (row[tile.column] == TILE_DROP || row[tile.column] == TILE_WALL)
        return NO_BRIDGE;
    if (column_has_drop(stage, tile.column) &&
        lies_between_drops(stage, tile, (Tile){0, 1}, stage->rows))
        return BRIDGE_ACROSS;
    return strchr(row, TILE_DROP) &&
                   lies_between_drops(stage, tile, (Tile){1, 0}, stage->columns / 6)
               ? BRIDGE_DOWN
               : NO_BRIDGE;
}
