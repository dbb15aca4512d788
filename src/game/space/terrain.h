// The tiles of a stage: walls stop everything, and drops stop only those who walk.
#ifndef KIRIMAI_GAME_SPACE_TERRAIN_H
#define KIRIMAI_GAME_SPACE_TERRAIN_H

#include "game/space/ground.h"

// A walker's centre comes this near to a drop, so its body hangs over the edge.
#define DROP_MARGIN 4.0F

// A place on a stage's map, as that is written. Only the way between tiles and points knows whether
// the ground is mirrored.
typedef struct {
    int column, row;
} Tile;

// A rectangle of tiles, with both corners in it.
typedef struct {
    Tile first, last;
} TileSpan;

// All of these need a stage, unless they say otherwise. The small ones are inline so that a loop
// works out the size of a tile only once.

static inline Vec terrain_tile_size(const Ground *ground) {
    return vec(ground->box.most.x / (float)ground->stage->columns,
               ground->box.most.y / (float)ground->stage->rows);
}

// From a tile of the map to its column and row on the ground, or back.
static inline Tile terrain_flipped(const Ground *ground, Tile tile) {
    return (Tile){ground->flips_x ? ground->stage->columns - 1 - tile.column : tile.column,
                  ground->flips_y ? ground->stage->rows - 1 - tile.row : tile.row};
}

// A point outside the ground is in the nearest tile.
static inline Tile terrain_tile_under(const Ground *ground, Vec point) {
    const Vec size = terrain_tile_size(ground);
    return terrain_flipped(
        ground, (Tile){(int)float_clamp(point.x / size.x, 0, (float)(ground->stage->columns - 1)),
                       (int)float_clamp(point.y / size.y, 0, (float)(ground->stage->rows - 1))});
}

static inline TileSpan terrain_tiles_under(const Ground *ground, Box box) {
    const Tile a = terrain_tile_under(ground, box.least), b = terrain_tile_under(ground, box.most);
    return (TileSpan){{int_min(a.column, b.column), int_min(a.row, b.row)},
                      {int_max(a.column, b.column), int_max(a.row, b.row)}};
}

// The tiles that a circle of this radius can touch while its centre stays between the two points.
static inline TileSpan terrain_tiles_between(const Ground *ground, Vec a, Vec b, float radius) {
    return terrain_tiles_under(ground, box_shrunk(box_with((Box){a, a}, b), -radius));
}

static inline uint64_t span_columns(TileSpan span) {
    return (UINT64_C(2) << span.last.column) - (UINT64_C(1) << span.first.column);
}

// What is in those tiles: the rows of the span are laid over each other.
static inline StageRow stage_contents(const StageRules *stage, TileSpan span) {
    const uint64_t columns = span_columns(span);
    StageRow all = {0};
    for (int row = span.first.row; row <= span.last.row; row++) {
        all.walls |= stage->bits[row].walls & columns;
        all.drops |= stage->bits[row].drops & columns;
        all.props |= stage->bits[row].props & columns;
    }
    return all;
}

// Whether there is surely nothing but floor round the body as it moves. It allows for what the
// steps of terrain_slide may add by rounding, which is never more than the move itself.
static inline bool terrain_is_open(const Ground *ground, Circle body, Vec move) {
    const float reach = body.radius + 2 * float_max(fabsf(move.x), fabsf(move.y)) + 0.01F;
    const Box box = box_around((Circle){body.centre, reach});
    const StageRow met = stage_contents(ground->stage, terrain_tiles_under(ground, box));
    return !(met.walls | met.drops);
}

// TILE_FLOOR, TILE_WALL or TILE_DROP. Off the map there is only wall.
static inline char stage_tile(const StageRules *stage, Tile tile) {
    if ((unsigned)tile.column >= (unsigned)stage->columns ||
        (unsigned)tile.row >= (unsigned)stage->rows)
        return TILE_WALL;
    const char drawn = stage->map[tile.row][tile.column];
    return (char)(drawn == TILE_WALL || drawn == TILE_DROP ? drawn : TILE_FLOOR);
}

// The actor that the map places there, or NULL.
static inline const ActorRules *stage_tile_actor(const StageRules *stage, Tile tile,
                                                 const Rules *rules) {
    return stage_actor(stage, stage->map[tile.row][tile.column], rules);
}

// The kind of tile, by point. Without a stage it is all floor.
static inline char terrain_at(const Ground *ground, Vec point) {
    if (!ground->stage)
        return TILE_FLOOR;
    return stage_tile(ground->stage, terrain_tile_under(ground, point));
}

// The tiles of one row that will fall away at the next change, as a bit for each column.
static inline uint64_t terrain_falling(const Ground *ground, int row) {
    return ground->next ? ground->next->bits[row].drops & ~ground->stage->bits[row].drops : 0;
}

// Those that will fall or burn then, or that burn now.
static inline uint64_t terrain_unsafe(const Ground *ground, int row) {
    return terrain_falling(ground, row) |
           (ground->is_at_rest ? 0 : ground->stage->bits[row].fires) |
           (ground->next ? ground->next->bits[row].fires : 0);
}

// Whether the body is clear of all such tiles. It needs no stage.
bool terrain_is_safe(const Ground *ground, Circle body);
Box terrain_tile_box(const Ground *ground, Tile tile);
Vec terrain_tile_centre(const Ground *ground, Tile tile);
// The point itself if it is on floor or there is no stage, or else the nearest floor tile's centre.
Vec terrain_nearest_floor(const Ground *ground, Vec point);
// The same, of the floor that is safe. The rules promise that there is some.
Vec terrain_nearest_safe(const Ground *ground, Circle body);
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
