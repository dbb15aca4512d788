#include "game/waves/placement.h"

#include "game/space/pathfinding.h"

// The ground, cut into cells that are finer than the tiles of a stage.
typedef struct {
    Box box;
    int columns, rows;
    TileSet open;           // where a hero can stand
    Tile heroes[MAX_SEATS]; // where each does
    int hero_count;
    float keep_off; // a way through cells this far from a pick-up does not touch it
    float apart;    // the least distance between two pick-ups
} Lattice;

static Vec cell_centre(const Lattice *lattice, Tile cell) {
    return box_at(lattice->box, vec(((float)cell.column + 0.5F) / (float)lattice->columns,
                                    ((float)cell.row + 0.5F) / (float)lattice->rows));
}

// False if the set is empty.
static bool find_nearest(const Lattice *lattice, const TileSet *cells, Vec point, Tile *nearest) {
    float least = INFINITY;
    for (int row = 0; row < lattice->rows; row++) {
        for (uint64_t left = cells->rows[row]; left; left &= left - 1) {
            const Tile cell = {__builtin_ctzll(left), row};
            const float squared = vec_distance_squared(cell_centre(lattice, cell), point);
            if (squared < least) {
                *nearest = cell;
                least = squared;
            }
        }
    }
    return least < INFINITY;
}

static bool has_room(const Ground *ground, Circle body) {
    if (vec_distance_squared(ground_nearest(ground, body), body.centre) > 0)
        return false;
    if (!ground->stage)
        return true;
    const TileSpan span = terrain_tiles_between(ground, body.centre, body.centre, body.radius);
    return terrain_at(ground, body.centre) == TILE_FLOOR &&
           !stage_contents(ground->stage, span).walls;
}

// An odd number to a tile, so that a line of cells runs down the middle of the narrowest passage.
static int cells_across(int tiles, int most) {
    return tiles * ((most / tiles - 1) | 1);
}

// Without a stage it covers the view and a margin. False if no hero fits anywhere.
static bool lattice_init(Lattice *lattice, float pickup_radius, const Seats *seats,
                         const CharacterViews *views, const Ground *ground,
                         const GameRules *rules) {
    const StageRules *stage = ground->stage;
    const float margin = 20 * pickup_radius;
    *lattice = (Lattice){
        .box = stage ? ground->box
                     : ground_window(ground, views_at(views, seats->heroes[0])->position,
                                     vec(rules->view_width + margin, rules->view_height + margin)),
        .columns = cells_across(stage ? stage->columns : 1, MAX_STAGE_COLUMNS),
        .rows = cells_across(stage ? stage->rows : 1, MAX_STAGE_ROWS),
        .hero_count = seats->count};
    float radius = 0;
    for (int seat = 0; seat < seats->count; seat++)
        radius = float_max(radius, views_at(views, seats->heroes[seat])->radius);
    lattice->keep_off = pickup_radius + radius +
                        vec_distance(lattice->box.least, cell_centre(lattice, (Tile){0, 0}));
    // The rules promise that a hero fits on a tile, if only just.
    if (stage) {
        const Vec tile = terrain_tile_size(ground);
        radius = float_min(radius, 0.49F * float_min(tile.x, tile.y));
    }
    for (Tile cell = {0, 0}; cell.row < lattice->rows; cell.row++)
        for (cell.column = 0; cell.column < lattice->columns; cell.column++)
            if (has_room(ground, (Circle){cell_centre(lattice, cell), radius}))
                lattice->open.rows[cell.row] |= UINT64_C(1) << cell.column;
    for (int seat = 0; seat < seats->count; seat++)
        if (!find_nearest(lattice, &lattice->open, views_at(views, seats->heroes[seat])->position,
                          &lattice->heroes[seat]))
            return false;
    return true;
}

static bool is_near(const Lattice *lattice, Vec point, Vec pickup) {
    return vec_distance_squared(point, pickup) < lattice->keep_off * lattice->keep_off;
}

// A map for the search of ways, on which the pick-ups but the goal are walls.
static StageRules map_without(const Lattice *lattice, const Vec places[], int count, int goal) {
    StageRules map = {.columns = lattice->columns, .rows = lattice->rows};
    for (Tile cell = {0, 0}; cell.row < lattice->rows; cell.row++) {
        map.bits[cell.row].walls = ~lattice->open.rows[cell.row];
        const float y = cell_centre(lattice, cell).y;
        for (int other = 0; other < count; other++) {
            // Most rows pass a pick-up at a distance even where they come nearest.
            if (other == goal || !is_near(lattice, vec(places[other].x, y), places[other]))
                continue;
            for (cell.column = 0; cell.column < lattice->columns; cell.column++)
                if (is_near(lattice, cell_centre(lattice, cell), places[other]))
                    map.bits[cell.row].walls |= UINT64_C(1) << cell.column;
        }
    }
    return map;
}

static bool can_be_reached(const Lattice *lattice, const Vec places[], int count, int goal) {
    const StageRules map = map_without(lattice, places, count, goal);
    Tile end = {0, 0};
    find_nearest(lattice, &lattice->open, places[goal], &end);
    if (map.bits[end.row].walls >> end.column & 1)
        return false;
    DistanceMap distances;
    distance_map_fill(&distances, &map, end);
    for (const Tile *hero = lattice->heroes; hero < lattice->heroes + lattice->hero_count; hero++)
        if (distances.steps[hero->row][hero->column] == UNREACHABLE)
            return false;
    return true;
}

// Whether the newest place will do, given that those before it did.
static bool fits(const Lattice *lattice, const Vec places[], int newest) {
    for (int seat = 0; seat < lattice->hero_count; seat++)
        if (is_near(lattice, cell_centre(lattice, lattice->heroes[seat]), places[newest]))
            return false;
    for (int other = 0; other < newest; other++)
        if (vec_distance(places[other], places[newest]) < lattice->apart)
            return false;
    for (int goal = newest; goal >= 0; goal--)
        if (!can_be_reached(lattice, places, newest + 1, goal))
            return false;
    return true;
}

// Tries the place itself, and then the cells from the nearest outwards.
static bool settle_near(const Lattice *lattice, Vec places[], int newest) {
    const Vec wanted = places[newest];
    TileSet untried = lattice->open;
    for (Tile cell = {0, 0}; !fits(lattice, places, newest);) {
        if (!find_nearest(lattice, &untried, wanted, &cell))
            return false;
        untried.rows[cell.row] &= ~(UINT64_C(1) << cell.column);
        places[newest] = cell_centre(lattice, cell);
    }
    return true;
}

// Tries the cells from the longest walk inwards, since a pick-up at the end of a way blocks least.
static bool settle_far(const Lattice *lattice, Vec places[], int newest) {
    const StageRules map = map_without(lattice, places, newest, newest);
    DistanceMap walk;
    distance_map_fill(&walk, &map, lattice->heroes[0]);
    for (;;) {
        Tile far = lattice->heroes[0];
        for (Tile cell = {0, 0}; cell.row < lattice->rows; cell.row++)
            for (cell.column = 0; cell.column < lattice->columns; cell.column++)
                if (walk.steps[cell.row][cell.column] != UNREACHABLE &&
                    walk.steps[cell.row][cell.column] > walk.steps[far.row][far.column])
                    far = cell;
        if (walk.steps[far.row][far.column] == 0)
            return false;
        walk.steps[far.row][far.column] = UNREACHABLE;
        places[newest] = cell_centre(lattice, far);
        if (fits(lattice, places, newest))
            return true;
    }
}

// Where there is no room even for one, the first still lies where it was meant to.
int place_within_reach(Vec places[MAX_OFFERS], int count, float radius, const Seats *seats,
                       const CharacterViews *views, const Ground *ground, const GameRules *rules) {
    Lattice lattice;
    if (count == 0 || !lattice_init(&lattice, radius, seats, views, ground, rules))
        return int_min(count, 1);
    Vec near[MAX_OFFERS], far[MAX_OFFERS];
    int near_count = 0, far_count = 0;
    // Where there is room, they lie so far apart that no hero can touch two at once.
    for (int gaps = 2; gaps > 0 && near_count < count; gaps--) {
        lattice.apart = (float)gaps * lattice.keep_off;
        memcpy(near, places, (size_t)count * sizeof *places);
        for (near_count = 0; near_count < count && settle_near(&lattice, near, near_count);)
            near_count++;
    }
    while (near_count < count && far_count < count && settle_far(&lattice, far, far_count))
        far_count++;
    const int placed = int_max(near_count, far_count);
    memcpy(places, placed == near_count ? near : far, (size_t)placed * sizeof *places);
    return int_max(placed, 1);
}
