#include "game/space/pathfinding.h"

#include <string.h>

#include "base/array.h"

static const Tile moves[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static Tile moved(Tile tile, size_t move) {
    return (Tile){tile.column + moves[move].column, tile.row + moves[move].row};
}

void distance_map_fill(DistanceMap *map, const StageRules *stage, Tile goal) {
    Tile queue[MAX_STAGE_ROWS * MAX_STAGE_COLUMNS];
    memset(map->steps, 0xFF, (size_t)stage->rows * sizeof map->steps[0]);
    map->steps[goal.row][goal.column] = 0;
    queue[0] = goal;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        const Tile tile = queue[head];
        for (size_t move = 0; move < COUNT_OF(moves); move++) {
            const Tile next = moved(tile, move);
            if (stage_tile(stage, next) != TILE_FLOOR ||
                map->steps[next.row][next.column] != UNREACHABLE)
                continue;
            map->steps[next.row][next.column] = (uint16_t)(map->steps[tile.row][tile.column] + 1);
            queue[tail++] = next;
        }
    }
}

// It tests both sides of the way: at about the body's width for walls, and nearer for drops.
bool path_is_straight(const Ground *ground, Circle body, Vec goal) {
    if (!ground->stage)
        return true;
    const Vec size = terrain_tile_size(ground), way = vec_sub(goal, body.centre);
    const float tile = float_min(size.x, size.y);
    const Vec across = vec_with_length(vec_across(way), 0.8F);
    const Vec shoulder = vec_scale(across, float_min(body.radius, tile / 2)), foot = vec_scale(across, float_min(body.radius, DROP_MARGIN));
    const int steps = int_min(1 + float_truncate(4 * vec_length(way) / tile), 4 * MAX_STAGE_COLUMNS);
    for (int step = 1; step < steps; step++) {
        const Vec point = vec_add(body.centre, vec_scale(way, (float)step / (float)steps));
        if (terrain_at(ground, vec_add(point, foot)) != TILE_FLOOR || terrain_at(ground, vec_sub(point, foot)) != TILE_FLOOR ||
            terrain_at(ground, vec_add(point, shoulder)) == TILE_WALL || terrain_at(ground, vec_sub(point, shoulder)) == TILE_WALL)
            return false;
    }
    return true;
}

// Of the neighbours that are a step nearer, the one that is also nearest as the crow flies.
static bool step_towards(Tile *tile, const DistanceMap *map, const Ground *ground, Vec goal) {
    const Tile from = *tile;
    float least = INFINITY;
    for (size_t move = 0; move < COUNT_OF(moves); move++) {
        const Tile next = moved(from, move);
        if (stage_tile(ground->stage, next) != TILE_FLOOR ||
            map->steps[next.row][next.column] >= map->steps[from.row][from.column])
            continue;
        const float squared =
            vec_distance_squared(box_centre(terrain_tile_box(ground, next)), goal);
        if (squared < least) {
            *tile = next;
            least = squared;
        }
    }
    return least < INFINITY;
}

Vec path_waypoint(const Ground *ground, Circle body, Vec goal) {
    enum { LOOK_AHEAD = 4 };
    if (path_is_straight(ground, body, goal))
        return goal;
    DistanceMap map;
    distance_map_fill(&map, ground->stage,
                      terrain_tile_under(ground, terrain_nearest_floor(ground, goal)));
    Tile tile = terrain_tile_under(ground, body.centre);
    Vec waypoint = goal;
    for (int ahead = 0; ahead < LOOK_AHEAD && step_towards(&tile, &map, ground, goal); ahead++) {
        const Vec middle = box_centre(terrain_tile_box(ground, tile));
        if (ahead > 0 && !path_is_straight(ground, body, middle))
            break;
        waypoint = middle;
    }
    return waypoint;
}
