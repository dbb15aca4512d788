// Each pair is found by the body in the earlier place. Its partners are nearly always in two short
// runs: the rest of its own row, and the row below. Any other body takes an ordinary query.
//
// The bodies go through three short passes, a batch at a time. In one long pass, each step would
// wait for the one before it.
#include "game/space/grid_table.h"

enum {
    BATCH = 32, // bodies
    // A loop over a short run would be mispredicted, so this many are tested whatever its length.
    SURE_TESTS = 2 * LANES,
};
_Static_assert((int)SURE_TESTS <= (int)OVERREAD, "a run may begin after the last body");

// The search for the partners of one body.
typedef struct {
    uint32_t own_end, below, below_end; // places
    uint16_t near;                      // a bit for each of the sure tests, in both runs
    bool has_runs;
} Partners;

typedef struct {
    const Grid *grid;
    Work *work;
    float elbow_room; // for every body
    PairVisitor visit;
    void *context;
    GridPairs pairs;
} Search;

static inline Circle room_of(const Search *search, uint32_t place) {
    return circle_grown(search->grid->sorted.items[place].circle, search->elbow_room);
}

// Four bodies from `first` on. One whose reach crosses an edge of the table, or goes further down
// than one row, has no runs.
LANES_INLINE void find_runs(Partners *partners, const Search *search, uint32_t first) {
    const Grid *grid = search->grid;
    const int32_t columns = (int32_t)grid->table.columns, rows = (int32_t)grid->table.rows;
    const float scale = grid->table.cells_per_unit;
    Float4 x = float4_load(grid->xs.items + first), y = float4_load(grid->ys.items + first);
    Float4 reach = float4_load(grid->radii.items + first) + search->elbow_room;
    reach = (reach + grid->largest_radius) * MARGIN;
    const Int4 fits = (float4_abs(x) + float4_abs(y) + reach) * scale < FARTHEST_CELL;
    x = float4_where(fits, x);
    y = float4_where(fits, y);
    reach = float4_where(fits, reach);

    const Int4 column = float4_truncate((x - reach) * scale), left = column & (columns - 1);
    const Int4 right = left + float4_truncate((x + reach) * scale) - column;
    const Int4 top = float4_truncate((y - reach) * scale), shift = (top & (rows - 1)) - top;
    const Int4 row = float4_truncate(y * scale) + shift;
    const Int4 last_row = float4_truncate((y + reach) * scale) + shift;
    const Int4 has_runs = fits & (right < columns) & (last_row < rows) & (last_row - row <= 1);

    const Int4 row_start = (row & has_runs) << __builtin_ctz(grid->table.columns);
    const Int4 has_below = has_runs & (last_row > row);
    const Int4 own_end = (row_start + right + 1) & has_runs;
    const Int4 below = (row_start + columns + left) & has_below;
    const Int4 below_end = (own_end + columns) & has_below;
    const uint32_t *starts = grid->starts.items;
#pragma GCC unroll 4
    for (int lane = 0; lane < LANES; lane++) {
        partners[lane].own_end = starts[own_end[lane]];
        partners[lane].below = starts[below[lane]];
        partners[lane].below_end = starts[below_end[lane]];
        partners[lane].has_runs = has_runs[lane] & 1;
    }
}

LANES_INLINE unsigned test_run(CircleArrays circles, Circle room, uint32_t from, uint32_t end) {
    const unsigned near =
        lanes_overlap(circles, from, room) | lanes_overlap(circles, from + LANES, room) << LANES;
    return near & lowest_bits(end - from, SURE_TESTS);
}

// Writes the pairs after the `count` that there are, and returns the new count.
LANES_INLINE size_t list_four(GridPairs *pairs, size_t count, uint32_t place, uint32_t from,
                              unsigned bits) {
    int4_store(pairs->firsts + count, (Int4){0} + (int32_t)place);
    return count + lanes_list(pairs->seconds + count, from, bits % (1 << LANES));
}

static void hand_over(Search *search) {
    GridPairs *pairs = &search->pairs;
    for (size_t i = pairs->count; i % LANES != 0; i++) {
        pairs->firsts[i] = pairs->firsts[0];
        pairs->seconds[i] = pairs->seconds[0];
    }
    if (pairs->count > 0)
        search->visit(search->context, pairs);
    pairs->count = 0;
}

static inline void make_space(Search *search, size_t wanted) {
    if (search->pairs.count + wanted + LANES > GRID_PAIR_BATCH)
        hand_over(search);
}

static void list_rest_of_run(Search *search, uint32_t place, uint32_t from, uint32_t end) {
    const Circle room = room_of(search, place);
    for (; from < end; from += LANES) {
        const unsigned near = lanes_overlap(grid_circles(search->grid), from, room);
        make_space(search, LANES);
        search->pairs.count = list_four(&search->pairs, search->pairs.count, place, from,
                                        near & lowest_bits(end - from, LANES));
    }
}

static void list_by_query(Search *search, uint32_t place) {
    GridPairs *pairs = &search->pairs;
    GridQuery query;
    grid_query(&query, search->work, search->grid, room_of(search, place));
    for (const Neighbour *other; (other = grid_next(&query));) {
        const uint32_t partner = (uint32_t)(other - search->grid->sorted.items);
        make_space(search, 1);
        pairs->firsts[pairs->count] = place;
        pairs->seconds[pairs->count] = partner;
        pairs->count += partner > place;
    }
}

// Returns whether the tick can afford it.
static bool search_batch(Search *search, uint32_t first, uint32_t count) {
    const Grid *grid = search->grid;
    Partners all[BATCH];
    for (uint32_t i = 0; i < count; i += LANES)
        find_runs(all + i, search, first + i);

    const CircleArrays circles = grid_circles(grid);
    uint32_t unfinished = 0; // a bit for each body that the sure tests are not enough for
    int64_t tests = 0;
    for (uint32_t i = 0, place = first; i < count; i++, place++) {
        Partners *own = &all[i];
        const bool has_weight = grid->sorted.items[place].weight > 0;
        own->near = 0;
        if (!has_weight || !own->has_runs) {
            unfinished |= (uint32_t)has_weight << i;
            continue;
        }
        const Circle room = room_of(search, place);
        const uint32_t in_row = own->own_end - place - 1, below = own->below_end - own->below;
        own->near = (uint16_t)(test_run(circles, room, place + 1, own->own_end) |
                               test_run(circles, room, own->below, own->below_end) << SURE_TESTS);
        unfinished |= (uint32_t)((in_row > SURE_TESTS) | (below > SURE_TESTS)) << i;
        tests += in_row + below;
    }
    // One test does for both bodies, and is charged for both, as their two queries would be.
    if (!work_charge(search->work, 2 * tests))
        return false;

    make_space(search, (size_t)BATCH * 2 * SURE_TESTS);
    GridPairs *pairs = &search->pairs;
    size_t listed = pairs->count;
    for (uint32_t i = 0, place = first; i < count; i++, place++) {
        const uint32_t near = all[i].near, below = all[i].below;
        listed = list_four(pairs, listed, place, place + 1, near);
        listed = list_four(pairs, listed, place, place + 1 + LANES, near >> LANES);
        listed = list_four(pairs, listed, place, below, near >> 2 * LANES);
        listed = list_four(pairs, listed, place, below + LANES, near >> 3 * LANES);
    }
    pairs->count = listed;

    for (; unfinished != 0; unfinished &= unfinished - 1) {
        const uint32_t i = (uint32_t)__builtin_ctz(unfinished), place = first + i;
        if (all[i].has_runs) {
            list_rest_of_run(search, place, place + 1 + SURE_TESTS, all[i].own_end);
            list_rest_of_run(search, place, all[i].below + SURE_TESTS, all[i].below_end);
        } else {
            list_by_query(search, place);
        }
    }
    return true;
}

_Static_assert(FEW_BODIES < 32 && FEW_BODIES * (FEW_BODIES - 1) / 2 + LANES <= GRID_PAIR_BATCH,
               "each body of one cell has a bit, and all their pairs fit in a batch");

static void search_one_cell(Search *search, uint32_t count) {
    if (!work_charge(search->work, (int64_t)count * count))
        return;
    const CircleArrays circles = grid_circles(search->grid);
    size_t listed = 0;
    for (uint32_t place = 0; place + 1 < count; place++) {
        if (search->grid->sorted.items[place].weight <= 0)
            continue;
        const Circle room = room_of(search, place);
        unsigned near = 0;
        for (uint32_t from = place + 1; from < count; from += LANES)
            near |= lanes_overlap(circles, from, room) << from;
        for (near &= (1U << count) - 1; near != 0; near &= near - 1) {
            search->pairs.firsts[listed] = place;
            search->pairs.seconds[listed++] = (uint32_t)__builtin_ctz(near);
        }
    }
    search->pairs.count = listed;
}

void grid_visit_pairs(Work *work, const Grid *grid, PairVisitor visit, void *context) {
    const uint32_t count = (uint32_t)grid->sorted.count;
    Search search;
    search.grid = grid;
    search.work = work;
    // Which of two bodies is grown changes how the sum of their sizes rounds.
    search.elbow_room =
        (grid->largest_radius + grid->largest_elbow_room) * MARGIN - grid->largest_radius;
    search.visit = visit;
    search.context = context;
    search.pairs.count = 0;
    if (count <= FEW_BODIES)
        search_one_cell(&search, count);
    else
        for (uint32_t first = 0; first < count; first += BATCH)
            if (!search_batch(&search, first, count - first < BATCH ? count - first : BATCH))
                return;
    hand_over(&search);
}
