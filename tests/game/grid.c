#include "support/all_pairs.h"
#include "support/stage.h"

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

static void expect_same_answers(const Grid *grid, Circle circle) {
    int balance[MOST_BODIES] = {0};
    GridQuery query;
    grid_query(&query, grid, circle);
    for (const Neighbour *found; (found = grid_next(&query));)
        balance[found->entity.index]++;
    for (size_t i = 0; i < grid->added.count; i++)
        REQUIRE(balance[i] == circles_overlap(grid->added.items[i].circle, circle));
    REQUIRE(grid_nearest_hostile(grid, circle, 1) == all_pairs_nearest_hostile(grid, circle, 1));
}

TEST(the_grid_finds_exactly_what_all_pairs_find) {
    static const float spreads[] = {0, 4, 200, 3000, 1e6F};
    Grid grid = {0};
    for (int trial = 0; trial < 400; trial++) {
        const float spread = spreads[trial % 5];
        const uint32_t count = (uint32_t)roll_int(0, trial % 3 ? MOST_BODIES : 3);
        grid_clear(&grid);
        for (uint32_t i = 0; i < count; i++) {
            Neighbour body = {.circle.centre = roll_point(spread),
                              .entity = {i, i * 7 % MOST_BODIES}};
            body.circle.radius = trial % 2 ? 9 : roll_radius();
            body.team = (uint8_t)roll_int(0, 2);
            body.type = roll_int(0, 9) == 0 ? TYPE_SHOT : TYPE_FIGHTER;
            grid_add(&grid, body);
        }
        grid_sort(&grid, roll_float(4, 100));
        for (int i = 0; i < 40; i++) {
            const Vec centre = roll_point(spread);
            expect_same_answers(&grid, (Circle){centre, roll_radius()});
        }
    }
    grid_fini(&grid);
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

static void shuffle_vacant_slots(void) {
    Numbers *vacant = &world->entities.vacant;
    for (size_t i = 1; i < vacant->count; i++) {
        const int other = roll_int(0, (int)i);
        const uint32_t slot = vacant->items[i];
        vacant->items[i] = vacant->items[other];
        vacant->items[other] = slot;
    }
}

TEST(a_fight_does_not_depend_on_the_order_of_storage) {
    ck_assert(hash_of_skirmish(shuffle_vacant_slots) == hash_of_skirmish(leave_alone));
}
