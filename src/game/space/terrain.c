#include "game/space/terrain.h"

Box terrain_tile_box(const Ground *ground, Tile tile) {
    const Vec size = terrain_tile_size(ground);
    const Tile laid = terrain_flipped(ground, tile);
    const Vec least = vec(size.x * (float)laid.column, size.y * (float)laid.row);
    return (Box){least, vec_add(least, size)};
}

Vec terrain_tile_centre(const Ground *ground, Tile tile) {
    return box_centre(terrain_tile_box(ground, tile));
}

static Vec nearest_tile_centre(const Ground *ground, Vec point, bool must_be_safe) {
    Vec nearest = point;
    float least = INFINITY;
    for (Tile tile = {0, 0}; tile.row < ground->stage->rows; tile.row++) {
        const uint64_t unsafe = must_be_safe ? terrain_unsafe(ground, tile.row) : 0;
        for (tile.column = 0; tile.column < ground->stage->columns; tile.column++) {
            const Vec middle = terrain_tile_centre(ground, tile);
            const float squared = vec_distance_squared(middle, point);
            if (squared < least && stage_tile(ground->stage, tile) == TILE_FLOOR &&
                !(unsafe >> tile.column & 1)) {
                nearest = middle;
                least = squared;
            }
        }
    }
    return nearest;
}

Vec terrain_nearest_floor(const Ground *ground, Vec point) {
    return terrain_at(ground, point) == TILE_FLOOR ? point
                                                   : nearest_tile_centre(ground, point, false);
}

bool terrain_is_safe(const Ground *ground, Circle body) {
    if (!ground->stage)
        return true;
    const TileSpan span = terrain_tiles_under(ground, box_around(body));
    uint64_t unsafe = 0;
    for (int row = span.first.row; row <= span.last.row; row++)
        unsafe |= terrain_unsafe(ground, row);
    return !(unsafe & span_columns(span));
}

Vec terrain_nearest_safe(const Ground *ground, Circle body) {
    return terrain_at(ground, body.centre) == TILE_FLOOR && terrain_is_safe(ground, body)
               ? body.centre
               : nearest_tile_centre(ground, body.centre, true);
}

// So many steps that none is longer than a quarter of a tile, up to a limit.
static inline int steps_for(const Ground *ground, float length, int most) {
    const Vec size = terrain_tile_size(ground);
    return int_min(1 + float_truncate(4 * length / float_min(size.x, size.y)), most);
}

int terrain_probes(const Ground *ground, float length) {
    return steps_for(ground, length, 4 * MAX_STAGE_COLUMNS);
}

float terrain_ray(const Ground *ground, Segment segment) {
    if (!ground->stage)
        return 1;
    const Vec end = segment_at(segment, 1); // as the last probe rounds it
    if (!stage_contents(ground->stage, terrain_tiles_between(ground, segment.from, end, 0)).walls)
        return 1;
    const int steps = terrain_probes(ground, vec_distance(segment.from, segment.to));
    for (int step = 1; step <= steps; step++)
        if (terrain_at(ground, segment_at(segment, (float)step / (float)steps)) == TILE_WALL)
            return ((float)step - 0.5F) / (float)steps;
    return 1;
}

// Only the deepest contact counts, or a body would catch on the seams between the tiles of a wall.
static Vec deepest_way_out(const Ground *ground, Circle body, bool crosses_drops) {
    enum { TILES_AROUND = 2 };
    const Tile own = terrain_tile_under(ground, body.centre);
    const TileSpan span = terrain_tiles_under(ground, box_around(body));
    const Tile first = span.first, last = span.last;
    Vec deepest = vec(0, 0);
    for (int row = int_max(first.row, own.row - TILES_AROUND);
         row <= int_min(last.row, own.row + TILES_AROUND); row++) {
        for (int column = int_max(first.column, own.column - TILES_AROUND);
             column <= int_min(last.column, own.column + TILES_AROUND); column++) {
            const Tile tile = {column, row};
            const char kind = stage_tile(ground->stage, tile);
            if (kind == TILE_FLOOR || (kind == TILE_DROP && crosses_drops))
                continue;
            const Circle part = {
                body.centre, kind == TILE_WALL ? body.radius : float_min(DROP_MARGIN, body.radius)};
            const Circle contact = {box_nearest(terrain_tile_box(ground, tile), body.centre), 0};
            const Vec way_out =
                circles_overlap(part, contact) ? circle_way_out(part, contact) : vec(0, 0);
            if (vec_dot(way_out, way_out) > vec_dot(deepest, deepest))
                deepest = way_out;
        }
    }
    return deepest;
}

static inline bool is_clear(const Ground *ground, Circle body, Vec to, bool crosses_drops) {
    const StageRow met =
        stage_contents(ground->stage, terrain_tiles_between(ground, body.centre, to, body.radius));
    return !met.walls && (crosses_drops || !met.drops);
}

// It goes in short steps, so that nothing fast passes through a wall.
bool terrain_slide(const Ground *ground, Circle *body, Vec move, bool crosses_drops) {
    enum { MOST_STEPS = 32, PUSHES = 2 };
    // A move of under a fifth of a tile is surely one step, which saves a root and two divisions.
    const Vec size = terrain_tile_size(ground);
    const float short_move = 0.2F * float_min(size.x, size.y);
    const int steps = vec_dot(move, move) < short_move * short_move
                          ? 1
                          : steps_for(ground, vec_length(move), MOST_STEPS);
    const Vec stride = steps == 1 ? move : vec_scale(move, 1 / (float)steps);
    // Most moves pass nothing but floor. Their steps are still added up, so as to round alike.
    Vec end = body->centre;
    for (int step = 0; step < steps; step++)
        end = vec_add(end, stride);
    if (is_clear(ground, *body, end, crosses_drops)) {
        body->centre = end;
        return false;
    }
    bool met = false;
    for (int step = 0; step < steps; step++) {
        const Vec before = body->centre;
        body->centre = vec_add(before, stride);
        for (int push = 0; push < PUSHES; push++) {
            const Vec way_out = deepest_way_out(ground, *body, crosses_drops);
            if (way_out.x == 0 && way_out.y == 0)
                break;
            body->centre = vec_add(body->centre, way_out);
            met = true;
        }
        // A body that is smaller than a step can end with its centre inside, where no way leads
        // out.
        const char under = terrain_at(ground, body->centre);
        if (under == TILE_WALL || (under == TILE_DROP && !crosses_drops)) {
            body->centre = terrain_nearest_floor(ground, before);
            return true;
        }
    }
    return met;
}
