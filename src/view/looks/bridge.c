#include "view/looks/bridge.h"

// How many steps away the floor ends in a drop: more than `most` if it is farther, or a wall.
static int steps_to_drop(const StageRules *stage, Tile tile, Tile step, int most) {
    for (int steps = 0; steps <= most; steps++) {
        const char met = stage_tile(
            stage, (Tile){tile.column + steps * step.column, tile.row + steps * step.row});
        if (met == TILE_DROP || met == TILE_WALL)
            return met == TILE_DROP && steps > 0 ? steps : most + 1;
    }
    return most + 1;
}

static bool is_narrow(const StageRules *stage, Tile tile, Tile step, int most) {
    const int first = steps_to_drop(stage, tile, step, most);
    return first <= most &&
           first + steps_to_drop(stage, tile, (Tile){-step.column, -step.row}, most) <= most + 1;
}

Bridge bridge_at(const StageRules *stage, Tile tile) {
    if (is_narrow(stage, tile, (Tile){0, 1}, stage->rows / 2))
        return BRIDGE_ACROSS;
    return is_narrow(stage, tile, (Tile){1, 0}, stage->columns / 6) ? BRIDGE_DOWN : NO_BRIDGE;
}
