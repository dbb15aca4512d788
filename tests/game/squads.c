// Squads: which the seed draws, when each comes, and where its members stand.
#include "game/space/terrain.h"
#include "game/waves/enemies.h"
#include "support/scene.h"

#define CAST                                                                                       \
    "[actor van]\nlike = post\nannounce = 0\ncost = 4\n[actor rear]\nlike = van\ncost = 3\n"       \
    "[squad a]\nspawn = van, 2 rear\n[squad b]\nlike = a\n[squad c]\nlike = a\n"
#define SQUADS "[game]\nbase = arena\ndrop = waves\nendless_from = 0\nseat_growth = 1\n" CAST

static int present(void) {
    return count_of("van") + count_of("rear");
}

static void fell(const char *actor) {
    world_destroy(world, first_of(actor));
}

static float distance_to_hero(Entity entity) {
    return vec_distance(position_of(entity), position_of(hero));
}

TEST(no_squad_comes_again_until_all_have_come) {
    scene(SQUADS "[wave 1]\nsquads = a, b, c\nbudget = 60\n");
    int openers = 0;
    for (uint32_t seed = 0; seed < 20; seed++) {
        scene_again((Setup){.seed = seed});
        for (int nth = 0, drawn = 0; nth < 6; nth++) {
            const int bit = 1 << (generate_squad(&world->wave, nth, world->rules, &world->dice) -
                                  world->rules->squads);
            drawn = nth % 3 == 0 ? 0 : drawn;
            REQUIRE(!(drawn & bit));
            drawn |= bit;
            openers |= nth == 0 ? bit : 0;
        }
    }
    ck_assert_int_eq(openers, 7);
}

TEST(the_budget_buys_the_nearest_whole_number_of_squads_and_more_for_more_heroes) {
    static const struct {
        int budget, seats, members;
    } cases[] = {{1, 1, 3}, {24, 1, 6}, {25, 1, 9}, {20, 3, 18}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scene(SQUADS "[wave 1]\nsquads = a, b\nbudget = %d\n", cases[i].budget);
        scene_again((Setup){.seats = cases[i].seats});
        ck_assert_int_eq(world->wave.total, cases[i].members);
    }
}

TEST(a_squad_comes_whole_once_it_is_due_and_fits) {
    scene(SQUADS "[wave 1]\nsquads = a\nbudget = 30\nat_once = 6\ndelay = 5\ninterval = 20\n");
    step(6, 0);
    ck_assert_int_eq(present(), 0);
    step(1, 0);
    ck_assert_int_eq(present(), 3);
    step(20, 0);
    ck_assert_int_eq(present(), 3);
    step(100, 0);
    fell("rear");
    fell("rear");
    step(100, 0);
    ck_assert_int_eq(present(), 4);
    fell("rear");
    step(2, 0);
    ck_assert_int_eq(present(), 6);
}

TEST(the_next_squad_comes_while_the_last_enemy_stands_unless_they_come_one_at_a_time) {
    for (int at_once = 1; at_once <= 2; at_once++) {
        scene(SQUADS "[wave 1]\nsquads = a\nbudget = 20\nat_once = %d\ndelay = 0\n"
                     "interval = 9000\n",
              at_once);
        step(2, 0);
        fell("rear");
        fell("rear");
        step(2, 0);
        ck_assert_int_eq(present(), at_once == 1 ? 1 : 4);
        fell("van");
        step(2, 0);
        ck_assert_int_eq(present(), 3);
    }
}

TEST(so_it_does_while_a_quarter_of_a_crowd_stands) {
    scene(SQUADS "[squad d]\nspawn = 8 rear\n[wave 1]\nsquads = d\nbudget = 48\ndelay = 0\n");
    step(2, 0);
    for (int left = 7; left >= 2; left--) {
        fell("rear");
        step(2, 0);
        ck_assert_int_eq(present(), left > 2 ? left : 10);
    }
}

TEST(a_timed_wave_draws_squads_without_end) {
    scene(SQUADS "[wave 1]\nsquads = a, b\ntime = 100\nat_once = 300\ndelay = 0\ninterval = 9\n"
                 "[wave 2]\nlike = 1\n");
    step(99, 0);
    ck_assert_int_eq(present(), 30);
    step(2, 0);
    ck_assert(world->wave.phase == PHASE_CHOICE && present() == 0);
}

TEST(a_squad_forms_up_on_floor_away_from_the_hero_with_its_front_rank_nearest) {
    scene(SQUADS "[stage ford]\nrow_1 = \"....~~..#...\"\nrow_2 = \"....~~..#...\"\n"
                 "row_3 = \".@..........\"\nrow_4 = \"....~~....~~\"\nrow_5 = \"....~~..#.~~\"\n"
                 "[wave 1]\nsquads = a\nbudget = 1\ndelay = 0\nstages = ford\n");
    for (uint32_t seed = 0; seed < 60; seed++) {
        scene_again((Setup){.seed = seed});
        move_to(hero, vec(20 + 5 * (float)seed, 90));
        step(2, 0);
        const Entity van = first_of("van");
        REQUIRE(present() == 3 && distance_to_hero(van) >= 100);
        JOIN (entity, &world->fighters) {
            REQUIRE(terrain_at(&world->ground, position_of(entity)) == TILE_FLOOR);
            if (keys_of(entity) == actor_named("rear"))
                REQUIRE(distance_to_hero(entity) > distance_to_hero(van) + 15 &&
                        vec_distance(position_of(entity), position_of(van)) < 45);
        }
    }
}

TEST(a_squad_that_surrounds_comes_from_every_open_side_and_never_from_close_by) {
    scene(SQUADS "[squad d]\nspawn = 8 van\nsurrounds = yes\n[wave 1]\nsquads = d\nbudget = 1\n"
                 "delay = 0\n");
    for (uint32_t seed = 0; seed < 20; seed++) {
        scene_again((Setup){.seed = seed});
        const bool is_cornered = seed % 2;
        move_to(hero, is_cornered ? vec(20, 20) : vec(180, 90));
        step(2, 0);
        int quarters = 0;
        JOIN (entity, &world->fighters) {
            if (entity_is(entity, hero))
                continue;
            const Vec gap = vec_sub(position_of(entity), position_of(hero));
            REQUIRE(vec_length(gap) > 60);
            quarters |= 1 << ((gap.x > 0) + 2 * (gap.y > 0));
        }
        REQUIRE(count_of("van") == 8 && (is_cornered || quarters == 15));
    }
}

TEST(a_roster_replaces_inherited_squads_and_a_spawn_comes_before_them) {
    scene(SQUADS "[wave 1]\nsquads = a\nbudget = 10\ndelay = 0\ninterval = 0\n"
                 "[wave 2]\nlike = 1\nroster = rear\n[wave 3]\nlike = 2\nsquads = a\n"
                 "spawn = rear\n");
    scene_again((Setup){.first_wave = 2});
    step(9, 0);
    ck_assert(count_of("van") == 0 && count_of("rear") == 4);
    scene_again((Setup){.first_wave = 3});
    step(2, 0);
    ck_assert(count_of("van") == 0 && count_of("rear") == 1);
    step(9, 0);
    ck_assert(count_of("van") == 1 && count_of("rear") == 3);
}

TEST(more_heroes_crowd_the_floor_only_so_far) {
    static const struct {
        int at_once, seats, present;
    } cases[] = {{3, 2, 6}, {3, 4, 9}, {12, 4, 12}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scene(CAST "[game]\nbase = arena\ndrop = waves\nseat_growth = 1\ncrowd_most = 9\n"
                   "[wave 1]\nsquads = a\nbudget = 90\ndelay = 0\ninterval = 0\nat_once = %d\n",
              cases[i].at_once);
        scene_again((Setup){.seats = cases[i].seats});
        step(20, 0);
        ck_assert_int_eq(present(), cases[i].present);
    }
}
