#include "game/space/pathfinding.h"

#include <string.h>

#include "base/array.h"

static const Tile moves[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static const TileSet no_props;

static Tile moved(Tile tile, size_t move) {
    return (Tile){tile.column + moves[move].column, tile.row + moves[move].row};
}

static bool is_same_tile(Tile a, Tile b) {
    return a.column == b.column && a.row == b.row;
}

// Where the map has a solid prop that still stands, as a bit for each column.
static uint64_t props_in_row(const StageRules *stage, const TileSet *standing, int row) {
    return stage->bits[row].props & (standing ? standing->rows[row] : UINT64_MAX);
}

// It spreads out from the goal, a whole row of tiles at a time. It stops on reaching `start`, as a
// way from there only leads over tiles that are nearer.
static void search(DistanceMap *map, const StageRules *stage, Tile goal, Tile start,
                   const TileSet *standing) {
    uint64_t open[MAX_STAGE_ROWS], front[MAX_STAGE_ROWS + 1] = {0};
    for (int row = 0; row < stage->rows; row++) {
        const StageRow *bits = &stage->bits[row];
        open[row] = (UINT64_MAX >> (MAX_STAGE_COLUMNS - stage->columns)) &
                    ~(bits->walls | bits->drops | props_in_row(stage, standing, row));
    }
    memset(map->steps, 0xFF, (size_t)stage->rows * sizeof map->steps[0]);
    map->steps[goal.row][goal.column] = 0;
    front[goal.row] = UINT64_C(1) << goal.column;
    open[goal.row] &= ~front[goal.row];
    uint64_t reached = 1;
    for (uint16_t steps = 1; reached; steps++) {
        if (start.row >= 0 && map->steps[start.row][start.column] != UNREACHABLE)
            return;
        uint64_t above = reached = 0;
        for (int row = 0; row < stage->rows; row++) {
            const uint64_t own = front[row];
            front[row] = (above | own << 1 | own >> 1 | front[row + 1]) & open[row];
            open[row] &= ~front[row];
            reached |= front[row];
            above = own;
            for (uint64_t left = front[row]; left; left &= left - 1)
                map->steps[row][__builtin_ctzll(left)] = steps;
        }
    }
}

void distance_map_fill(DistanceMap *map, const StageRules *stage, Tile goal) {
    search(map, stage, goal, (Tile){-1, -1}, &no_props);
}

// A prop in the tile where the way starts or ends cannot be walked round.
static inline bool stops_shoulder(const Ground *ground, Vec point, const Tile ends[2],
                                  const TileSet *standing) {
    const Tile tile = terrain_tile_under(ground, point);
    return stage_tile(ground->stage, tile) == TILE_WALL ||
           (props_in_row(ground->stage, standing, tile.row) >> tile.column & 1 &&
            !is_same_tile(tile, ends[0]) && !is_same_tile(tile, ends[1]));
}

// Whether the body can walk straight to the goal. It tests both sides of the way: at about the
// body's width for walls and props, and nearer for drops.
static bool path_is_straight(const Ground *ground, Circle body, Vec goal, const TileSet *standing) {
    const StageRow near = stage_contents(
        ground->stage, terrain_tiles_between(ground, body.centre, goal, body.radius));
    if (!(near.walls | near.drops | near.props))
        return true;
    const Vec size = terrain_tile_size(ground), way = vec_sub(goal, body.centre);
    const float tile = float_min(size.x, size.y);
    const Vec across = vec_with_length(vec_across(way), 0.8F);
    const Vec shoulder = vec_scale(across, float_min(body.radius, tile / 2));
    const Vec foot = vec_scale(across, float_min(body.radius, DROP_MARGIN));
    const Tile ends[] = {terrain_tile_under(ground, body.centre), terrain_tile_under(ground, goal)};
    const int steps = terrain_probes(ground, vec_length(way));
    for (int step = 1; step < steps; step++) {
        const Vec point = vec_add(body.centre, vec_scale(way, (float)step / (float)steps));
        if (terrain_at(ground, vec_add(point, foot)) != TILE_FLOOR ||
            terrain_at(ground, vec_sub(point, foot)) != TILE_FLOOR ||
            stops_shoulder(ground, vec_add(point, shoulder), ends, standing) ||
            stops_shoulder(ground, vec_sub(point, shoulder), ends, standing))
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
        const float squared = vec_distance_squared(terrain_tile_centre(ground, next), goal);
        if (squared < least) {
            *tile = next;
            least = squared;
        }
    }
    return least < INFINITY;
}

Vec path_waypoint(const Ground *ground, Circle body, Vec goal, const TileSet *standing) {
    enum { LOOK_AHEAD = 4 };
    if (!ground->stage || path_is_straight(ground, body, goal, standing))
        return goal;
    const Tile last = terrain_tile_under(ground, terrain_nearest_floor(ground, goal));
    Tile tile = terrain_tile_under(ground, body.centre), first_step = tile;
    DistanceMap map;
    search(&map, ground->stage, last, tile, standing);
    // Where props close every way, the best is to go up to them.
    if (!step_towards(&first_step, &map, ground, goal))
        search(&map, ground->stage, last, tile, &no_props);
    Vec waypoint = goal;
    for (int ahead = 0; ahead < LOOK_AHEAD && step_towards(&tile, &map, ground, goal); ahead++) {
        const Vec middle = terrain_tile_centre(ground, tile);
        if (ahead > 0 && !path_is_straight(ground, body, middle, standing))
            break;
        waypoint = middle;
    }
    return waypoint;
}
