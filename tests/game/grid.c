#include "game/space/lanes.h"
#include "support/all_pairs.h"
#include "support/scene.h"

enum { MOST_BODIES = 400 };

// From everyone on one spot to ground far wider than the table, with a stray now and then.
static Vec roll_point(float spread) {
    Vec point;
    point.x = floorf(roll_float(-spread, spread));
    point.y = floorf(roll_float(-spread, spread));
    return roll_int(0, 99) == 0 ? vec_scale(point, 1e6F) : point;
}

static float roll_radius(void) {
    static const float radii[] = {0, 0.5F, 9, 9, 9, 20, 300};
    return roll_int(0, 199) == 0 ? 1e9F : radii[roll_int(0, 6)];
}

static void expect_found(GridQuery *query, const Grid *grid, Circle circle, int own_team) {
    int balance[MOST_BODIES] = {0};
    for (const Neighbour *found; (found = grid_next(query));)
        balance[found->entity.index]++;
    for (size_t i = 0; i < grid->added.count; i++) {
        const Neighbour *body = &grid->added.items[i];
        REQUIRE(balance[i] == (circles_overlap(body->circle, circle) && body->team != own_team));
    }
}

static void expect_same_answers(const Grid *grid, Circle circle) {
    Work work = {MAX_STEPS};
    GridQuery query;
    grid_query(&query, &work, grid, circle);
    expect_found(&query, grid, circle, GRID_NO_TEAM);
    grid_query_hostile(&query, &work, grid, circle, 1);
    expect_found(&query, grid, circle, 1);
    REQUIRE(grid_nearest_hostile(&work, grid, circle, 1) ==
            all_pairs_nearest_hostile(grid, circle, 1));
}

// In some trials nearly all are of team 1, so that a search for its enemies often finds no other.
static void fill(Grid *grid, int trial, float spread, float (*roll_size)(void)) {
    static const float weights[] = {0, 0.6F, 1, 1, 30};
    const uint32_t count = (uint32_t)roll_int(0, trial % 3 ? MOST_BODIES : 40);
    grid_clear(grid);
    for (uint32_t i = 0; i < count; i++) {
        Neighbour body = {.circle.centre = roll_point(spread), .entity = {i, i * 7 % MOST_BODIES}};
        body.circle.radius = trial % 2 ? 9 : roll_size();
        body.elbow_room = trial % 4 ? 20.0F * (float)roll_int(0, 1) : roll_size();
        body.weight = weights[roll_int(0, 4)];
        body.team = (uint8_t)(trial % 7 < 3 && roll_int(0, 19) > 0 ? 1 : roll_int(0, 2));
        body.type = roll_int(0, 9) == 0 ? TYPE_SHOT : TYPE_FIGHTER;
        grid_add(grid, body);
    }
    grid_sort(grid, roll_float(4, 100));
}

TEST(the_grid_finds_exactly_what_all_pairs_find) {
    static const float spreads[] = {0, 4, 300, 3000, 1e6F};
    Grid grid = {0};
    for (int trial = 0; trial < 400; trial++) {
        const float spread = spreads[trial % 5];
        fill(&grid, trial, spread, roll_radius);
        for (int i = 0; i < 40; i++) {
            const Vec centre = roll_point(spread);
            expect_same_answers(&grid, (Circle){centre, roll_radius()});
        }
    }
    grid_fini(&grid);
}

// As the rules allow.
static float roll_body_size(void) {
    return roll_int(0, 499) == 0 ? 1000 : roll_float(0.5F, 20);
}

TEST(a_crowd_is_pushed_exactly_as_all_pairs_push_it) {
    static const float spreads[] = {0, 30, 150, 400, 1500};
    const Dice dice = dice_of_wave(1, 1);
    Grid grid = {0};
    Crowd found = {0}, wanted = {0};
    for (int trial = 0; trial < 300; trial++) {
        fill(&grid, trial, spreads[trial % 5], roll_body_size);
        REQUIRE(crowd_reserve(&found, MOST_BODIES));
        found.count = grid.sorted.count;
        for (size_t i = 0; i < grid.sorted.count; i++) {
            const Vec walk = roll_point(3);
            crowding_begin(&found.items[i], &grid.sorted.items[i], &walk);
        }
        if (found.count == 0)
            continue;
        crowd_copy(&wanted, &found);
        crowd_jostle(&found, &(Work){MAX_STEPS}, &grid, &dice);
        all_pairs_jostle(&wanted, &grid, &dice);
        for (size_t i = 0; i < found.count; i++) {
            const Crowding *a = &found.items[i], *b = &wanted.items[i];
            REQUIRE(grid.sorted.items[i].weight == 0 ||
                    (a->push.x == b->push.x && a->push.y == b->push.y &&
                     a->friends_ahead == b->friends_ahead));
        }
    }
    crowd_fini(&found);
    crowd_fini(&wanted);
    grid_fini(&grid);
}

// The first is pushed by nearly a million steps from each of the others.
TEST(the_pushes_of_stacked_giants_do_not_overflow) {
    enum { COUNT = 2500 };
    const Dice dice = dice_of_wave(1, 1);
    Grid grid = {0};
    Crowd crowd = {0};
    for (uint32_t i = 0; i < COUNT; i++) {
        const Neighbour body = {.circle = {{i == 0 ? 1.0F : 0.0F, 0}, 1000},
                                .weight = i == 0 ? 1 : 1000,
                                .entity = {i, i}};
        grid_add(&grid, body);
        crowd_push(&crowd, (Crowding){0});
    }
    grid_sort(&grid, 48);
    crowd_jostle(&crowd, &(Work){MAX_STEPS}, &grid, &dice);
    ck_assert_int_gt(crowd.items[0].push.x, INT32_MAX);
    crowd_fini(&crowd);
    grid_fini(&grid);
}

static void count_pairs(void *total, const GridPairs *pairs) {
    *(int64_t *)total += (int64_t)pairs->count;
}

TEST(bodies_on_one_spot_cost_their_number_squared_and_stop_at_the_limit) {
    enum { COUNT = 1000, ALL_PAIRS = COUNT * (COUNT - 1) / 2 };
    Work work = {MAX_STEPS};
    Grid grid = {0};
    for (uint32_t i = 0; i < COUNT; i++)
        grid_add(&grid, (Neighbour){.circle.radius = 9, .weight = 1, .entity = {i, i}});
    grid_sort(&grid, 48);
    int64_t found = 0;
    grid_visit_pairs(&work, &grid, count_pairs, &found);
    ck_assert_int_eq(found, ALL_PAIRS);
    ck_assert_int_eq(MAX_STEPS - work.steps_left, 2 * found);

    found = 0;
    work.steps_left = ALL_PAIRS;
    grid_visit_pairs(&work, &grid, count_pairs, &found);
    ck_assert(work.steps_left < 0 && found <= ALL_PAIRS / 2);
    grid_fini(&grid);
}

TEST(the_portable_path_gives_the_same_lanes) {
    for (int bits = 0; bits < 1 << LANES; bits++) {
        const Int4 mask = ((Int4){1, 2, 4, 8} & bits) != 0;
        ck_assert_int_eq(mask_bits(mask), bits);
        ck_assert_int_eq(mask_bits_portably(mask), bits);
        const Float4 squares = (Float4){0, 1e-40F, 2, 3e30F} * roll_float(1, 4);
        ck_assert_int_eq(mask_bits(float4_sqrt(squares) == float4_sqrt_portably(squares)), 15);
    }
}

static const char skirmish[] =
    "[game]\nbase = battle\nhero_x = 750\n"
    "[group army]\nwidth = 300\nheight = 200\n"
    "spawn = 30 chaser, 20 duellist, 20 shield, 20 archer, 9 charger, 9 splitter, 9 bomber\n"
    "[group horde]\nx = 800\n"
    "spawn = 30 hound, 20 duellist, 20 shield, 20 archer, 9 charger, 9 splitter, 9 bomber\n";

static uint64_t hash_of_skirmish(void (*meddle)(void)) {
    stage_rules(skirmish);
    for (int tick = 0; tick < 600; tick++) {
        meddle();
        run(1, BUTTON_ATTACK);
    }
    ck_assert_int_lt(world->census.teams[1].fighters + world->census.teams[0].fighters, 200);
    return game_hash(&game);
}

static void leave_alone(void) {
    use_all_pairs(false);
}

static void test_all_pairs(void) {
    use_all_pairs(true);
}

TEST(a_fight_is_the_same_with_all_pairs_as_with_the_grid) {
    ck_assert(hash_of_skirmish(test_all_pairs) == hash_of_skirmish(leave_alone));
}

TEST(a_fight_does_not_depend_on_the_order_of_storage) {
    ck_assert(hash_of_skirmish(shuffle_vacant_slots) == hash_of_skirmish(leave_alone));
}
