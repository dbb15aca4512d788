// Ground that changes, and ground that is mirrored.
#include "game/queries/opening.h"
#include "game/space/terrain.h"
#include "support/scene.h"

enum { AFTER = 200, WARNING = 80 };

// Tiles are 40 by 60, and the hero starts at (100, 90). The stages differ in their middle row. The
// wave's enemy never comes, unless a test sets its delay.
static void changing(const char *first, const char *second, const char *more) {
    scene("[game]\nbase = arena\ndrop = waves\nfall_damage = 2\n"
          "[wave 1]\nstages = first\nspawn = post\ndelay = 30000\n[wave 2]\nspawn = post\n"
          "[actor crate]\ntype = prop\nteam = 15\nglyph = c\nhealth = 1\n"
          "[actor fire]\ntype = shot\nteam = 15\nglyph = ^\nradius = 18\nmove = stand\n"
          "lifetime = 30000\ntouch = 1\ntouch_every = 60\npierces = yes\nblow = unguardable\n"
          "[stage first]\nactors = crate, fire\nnext = second\nafter = %d\nwarning = %d\n"
          "row_1 = '.........'\nrow_2 = '%s'\nrow_3 = '.........'\n"
          "[stage second]\nlike = first\nrow_2 = '%s'\n%s",
          AFTER, WARNING, first, second, more);
}

static const char *stage_name(void) {
    return world->ground.stage->name;
}

static bool is_on_floor(Entity entity) {
    return terrain_at(&world->ground, position_of(entity)) == TILE_FLOOR;
}

TEST(a_stage_warns_and_then_becomes_its_next_which_may_lead_back) {
    changing("..@......", "......~..", "next = first\n");
    for (int turn = 0; turn < 4; turn++) {
        for (int tick = 0; tick < AFTER; tick++, step(1, 0)) {
            ck_assert_str_eq(stage_name(), turn % 2 ? "second" : "first");
            REQUIRE(ground_is_warning(&world->ground) == (tick >= AFTER - WARNING));
            REQUIRE(terrain_at(&world->ground, vec(260, 90)) ==
                    (turn % 2 ? TILE_DROP : TILE_FLOOR));
        }
    }
}

TEST(the_seed_draws_the_next_stage_from_the_list) {
    changing("..@......", "......~..", "next = first, third\n[stage third]\nlike = first\n");
    int thirds = 0;
    for (uint32_t seed = 0; seed < 20; seed++) {
        scene_again((Setup){.seed = seed});
        step(2 * AFTER, 0);
        thirds += strcmp(stage_name(), "third") == 0;
    }
    ck_assert(thirds > 3 && thirds < 17);
}

TEST(whatever_stands_on_floor_that_goes_falls_and_only_a_hero_comes_back) {
    changing("..@...c.c", "..~.~.~.c", "next = none\n");
    const Entity on_it = stage_put("post", 180, 90), beside = stage_put("post", 220, 90);
    step(AFTER, 0);
    ck_assert(health_lost(hero) == 0 && is_alive(on_it) && count_of("crate") == 1);
    step(5, 0);
    ck_assert(health_lost(hero) == 2 && is_on_floor(hero));
    ck_assert(!is_alive(on_it) && health_lost(beside) == 0);
}

TEST(a_hero_climbs_back_onto_floor_that_is_not_about_to_go) {
    changing("..@......", "..~......",
             "next = third\n[stage third]\nlike = first\n"
             "row_2 = '.~~~.....'\n");
    step(2 * AFTER + 5, 0);
    ck_assert_int_eq(health_lost(hero), 2);
}

TEST(nobody_walks_off_an_edge_that_has_just_come) {
    changing("..@......", "...~.....", "next = none\n");
    step(AFTER - 1, 0);
    move_to(hero, vec(119.9F, 90));
    step(1, 0);
    step(60, BUTTON_RIGHT);
    ck_assert(health_lost(hero) == 0 && position_of(hero).x < 120);
}

TEST(a_fallen_hero_is_moved_off_floor_that_goes) {
    changing("..@......", "..~......", "next = none\n");
    scene_again((Setup){.seats = 2});
    move_to(hero_of(1), vec(300, 30));
    move_to(hero, vec(100, 90));
    set_health(hero, 0);
    step(AFTER + 1, 0);
    ck_assert(fallen_has(&world->fallen, hero) && is_on_floor(hero));
}

TEST(fire_is_announced_for_the_warning_and_burns_for_as_long_as_a_stage_has_it) {
    changing("..@......", "..^...c..", "next = first\n");
    for (int turn = 0; turn < 2; turn++) {
        step(AFTER - WARNING - 1, 0);
        ck_assert_uint_eq(warnings_count(&world->warnings), 0);
        const int lost = health_lost(hero);
        for (int tick = 0; tick < WARNING; tick++) {
            step(1, 0);
            REQUIRE(warnings_count(&world->warnings) == 1 && count_of("crate") == 0);
        }
        step(1, 0);
        ck_assert(count_of("fire") == 1 && count_of("crate") == 1 && health_lost(hero) == lost);
        ck_assert(origin_of(&world->origins, first_of("crate")).is_endless);
        step(AFTER, 0);
        ck_assert(count_of("fire") == 0 && count_of("crate") == 0 && health_lost(hero) > lost);
    }
}

TEST(the_cue_foresees_the_fire_and_no_blow_of_an_enemy_who_will_have_fallen) {
    changing("..@......", "..^......", "next = none\n");
    step(AFTER - 20, 0);
    ck_assert_int_eq(opening_find(world, 0, 40, 0).until, AFTER + 1);
    for (int falls = 0; falls < 2; falls++) {
        changing("..@......", falls ? "...~....." : ".........",
                 "next = none\n[animation slow]\nframes = 25\nnext = quick_poke\n");
        step(AFTER - 10, 0);
        move_to(hero, vec(108, 90));
        const Entity fencer = stage_put("fencer", 300, 90);
        move_to(fencer, vec(130, 90));
        start_playing(fencer, "slow");
        ck_assert(entity_is(opening_find(world, 0, 40, 0).attacker, NO_ENTITY) == falls);
    }
}

TEST(enemies_arrive_only_on_floor_that_is_not_burning_or_next_to_go) {
    scene("[game]\nbase = arena\ndrop = waves\n"
          "[wave 1]\nstages = a\nspawn = 200 ghost\nat_once = 200\ndelay = 0\ninterval = 5\n"
          "[actor ghost]\nlike = post\nannounce = 50\nweight = 0\n"
          "[actor fire]\ntype = shot\nglyph = ^\nmove = stand\nlifetime = 900\ntouch = 1\n"
          "[stage a]\nactors = fire\nnext = b\nafter = 150\nwarning = 60\n"
          "row_1 = '@........'\nrow_2 = '.........'\nrow_3 = '......^^^'\n"
          "[stage b]\nlike = a\nnext = a\nrow_2 = '.~~~~~~~.'\nrow_3 = '^^^^.....'\n");
    int arrivals = 0;
    for (int tick = 0; tick < 900; tick++) {
        const uint32_t first_new = world->entities.next_generation;
        step(1, 0);
        JOIN (enemy, &world->fighters) {
            if (enemy.generation < first_new)
                continue;
            Ground seen = world->ground;
            seen.next = ground_is_warning(&seen) ? seen.next : NULL;
            REQUIRE(is_on_floor(enemy) && terrain_is_safe(&seen, (Circle){position_of(enemy), 0}));
            arrivals++;
        }
    }
    ck_assert_int_gt(arrivals, 100);
}

TEST(once_the_fight_is_over_the_ground_stays_and_nothing_warns_or_burns) {
    changing("..@...^..", "..~.^.^..", "next = none\n");
    step(AFTER - 10, 0);
    clear_room();
    step(AFTER, 0);
    ck_assert_str_eq(stage_name(), "first");
    ck_assert(!ground_is_warning(&world->ground) && count_of("fire") == 0);
    ck_assert(warnings_count(&world->warnings) == 0 && health_lost(hero) == 0);
    ck_assert(terrain_is_safe(&world->ground, (Circle){vec(180, 90), 200}));
}

TEST(a_bot_sees_a_change_only_once_it_warns_and_then_leaves_in_time) {
    static const char *const rows[] = {"..~~~~~..", "..^^^^^.."};
    static Bot bot;
    for (int kind = BOT_SKILLED; kind <= BOT_NOVICE; kind++) {
        for (size_t i = 0; i < COUNT_OF(rows); i++) {
            changing("....@....", rows[i], "next = none\n");
            bot = (Bot){.kind = (BotKind)kind};
            run_bot(&bot, AFTER - WARNING);
            ck_assert(!terrain_is_safe(&world->ground, (Circle){position_of(hero), 0}));
            run_bot(&bot, WARNING + 200);
            ck_assert_int_eq(health_lost(hero), 0);
            bot_fini(&bot);
        }
    }
}

// A wall is in the top left corner, a crate beside it, and the hero starts under that.
static void mirrored(const char *mirrors, char opposite) {
    scene("[game]\nbase = arena\ndrop = waves\n[wave 1]\nstages = a\nspawn = post\ndelay = 30000\n"
          "[actor crate]\ntype = prop\nteam = 15\nglyph = c\n"
          "[stage a]\nactors = crate\nmirrors = %s\nnext = b\nafter = 60\nrow_1 = '#c.......'\n"
          "row_2 = '.@.....%c.'\nrow_3 = '.........'\nrow_4 = '.........'\n"
          "[stage b]\nlike = a\nmirrors = no\nrow_1 = '#c~......'\n",
          mirrors, opposite);
}

// A bit for each corner that the wall is in, over many seeds.
static int corners_drawn(void) {
    int corners = 0;
    for (uint32_t seed = 0; seed < 24; seed++) {
        scene_again((Setup){.seed = seed});
        const Vec crate = position_of(first_of("crate"));
        const bool is_right = crate.x > 180, is_low = crate.y > 90;
        const float inward = is_right ? -40 : 40;
        corners |= 1 << (is_right + 2 * is_low);
        REQUIRE(position_of(hero).x == 60 && fabsf(position_of(hero).y - crate.y) == 45);
        move_to(hero, crate);
        step(60, is_right ? BUTTON_RIGHT : BUTTON_LEFT);
        ASSERT_NEAR(position_of(hero).x, is_right ? 320 - 9 : 40 + 9);
        REQUIRE(terrain_at(&world->ground, vec(crate.x + inward, crate.y)) == TILE_DROP);
    }
    return corners;
}

TEST(a_stage_that_mirrors_lies_four_ways_with_all_that_it_becomes_and_the_hero_on_its_side) {
    mirrored("yes", '.');
    ck_assert_int_eq(corners_drawn(), 15);
    mirrored("yes", '#');
    ck_assert_int_eq(corners_drawn(), 5);
    mirrored("no", '.');
    ck_assert_int_eq(corners_drawn(), 1);
}
