// Stages: walls, drops, props, and the way round them.
#include "base/trig.h"
#include "game/space/terrain.h"
#include "game/waves/generate.h"
#include "support/scene.h"

// Tiles are 40 by 60, and the hero starts at (100, 90). The wave's one enemy never comes.
static void room(const char *top, const char *middle, const char *more) {
    scene("[game]\nbase = arena\ndrop = waves\nfall_damage = 2\n"
          "[wave 1]\nstages = room\nspawn = post\ndelay = 30000\n"
          "[actor crate]\ntype = prop\nteam = 15\nglyph = c\nhealth = 1\nweight = 6\nshot_proof = "
          "yes\n"
          "[stage room]\nactors = crate\nrow_1 = '%s'\nrow_2 = '%s'\nrow_3 = '.........'\n%s",
          top, middle, more);
}

TEST(the_hero_starts_on_its_tile_and_a_map_places_its_actors) {
    room("c........", "..@....c.", "");
    ck_assert(position_of(hero).x == 100 && position_of(hero).y == 90);
    ck_assert(count_of("crate") == 2 && position_of(first_of("crate")).x == 20);
}

TEST(a_wall_stops_a_walk_and_a_dash_of_any_speed_and_a_body_slides_along_it) {
    room("...#.....", "..@#.....", "[animation dash]\nmove_forward = 100\n");
    step(60, BUTTON_RIGHT);
    ASSERT_NEAR(position_of(hero).x, 120 - 9);
    press(BUTTON_DASH);
    ASSERT_NEAR(position_of(hero).x, 120 - 9);
    step(90, BUTTON_RIGHT | BUTTON_DOWN);
    ck_assert(position_of(hero).x > 130);
}

TEST(a_wall_stops_shots_and_blades_and_a_drop_stops_neither) {
    static const char *const rows[] = {"..@#.....", "..@~....."};
    for (int open = 0; open < 2; open++) {
        room(".........", rows[open], "[actor hero]\nreach = 9\n");
        const Entity post = stage_put("post", 175, 90);
        press(BUTTON_ATTACK);
        stage_put("arrow", 200, 90);
        step(60, 0);
        ck_assert((health_lost(post) > 0) == open && (health_lost(hero) > 0) == open);
        ck_assert_int_eq(count_of("arrow"), 0);
    }
}

TEST(no_steering_walks_the_hero_into_a_drop) {
    room(".~.~.~.~.", "..@..~...", "");
    for (int turn = 0; turn < 400; turn++) {
        const Buttons held = (Buttons)roll_int(0, BUTTONS_WALK);
        for (int tick = 0; tick < 30; tick++) {
            step(1, held);
            REQUIRE(terrain_at(&world->ground, position_of(hero)) == TILE_FLOOR);
        }
    }
    ck_assert_int_eq(health_lost(hero), 0);
}

TEST(a_dash_crosses_a_narrow_drop_and_from_a_wide_one_the_hero_climbs_back_hurt) {
    room(".........", "..@~.....", "");
    step(30, BUTTON_RIGHT);
    press(BUTTON_DASH);
    step(10, 0);
    ck_assert(position_of(hero).x > 160 && health_lost(hero) == 0);
    room(".........", "..@~~~...", "");
    step(30, BUTTON_RIGHT);
    press(BUTTON_DASH);
    step(30, 0);
    ck_assert_int_eq(health_lost(hero), 2);
    ck_assert(terrain_at(&world->ground, position_of(hero)) == TILE_FLOOR);
}

TEST(an_enemy_who_is_thrown_into_a_drop_dies_for_the_heros_score) {
    room(".........", "..@~~....", "[actor light]\nlike = post\nweight = 1\nscore = 7\n");
    move_to(hero, vec(90, 90));
    const Entity enemy = stage_put("light", 115, 90);
    step(1, BUTTON_ATTACK);
    step_until(GAME_EVENT_KILL);
    ck_assert(!is_alive(enemy) && world->scores[0].points == 7);
}

TEST(a_chaser_goes_round_walls_and_drops_and_an_archer_shoots_only_what_it_sees) {
    static const char *const rows[] = {"..@##.#..", "..@~~.~.."};
    for (int open = 0; open < 2; open++) {
        room(open ? "...~~.~.." : "...##.#..", rows[open], "[actor archer]\nmove = stand\n");
        const Entity archer = stage_put("archer", 300, 90);
        step(400, 0);
        ck_assert(has_appeared("arrow") == open);
        world_destroy(world, archer);
        step(130, 0);
        const Entity chaser = stage_put("chaser", 220, 20);
        step_until(GAME_EVENT_HIT);
        ck_assert(entity_is(world->game_events.items[0].by, chaser));
    }
}

TEST(a_prop_stops_bodies_and_shots_and_falls_to_a_blade_for_no_kill) {
    room(".........", "..@c.....", "");
    stage_put("arrow", 200, 90);
    step(60, BUTTON_RIGHT);
    ck_assert(health_lost(hero) == 0 && count_of("crate") == 1);
    ck_assert_float_lt(position_of(hero).x, 130);
    press(BUTTON_ATTACK);
    ck_assert(count_of("crate") == 0 && world->scores[0].kills == 0);
}

TEST(a_chaser_goes_round_a_prop_that_stands_against_a_wall) {
    room("#########", "..@.c....", "[actor chaser]\nrethink = 1\n");
    move_to(hero, vec(100, 85));
    stage_put("chaser", 260, 90);
    step(60, 0);
    ck_assert_float_gt(position_of(first_of("chaser")).y, 100);
    step_until(GAME_EVENT_HIT);
}

TEST(a_blink_ends_behind_the_target_and_on_floor) {
    room(".........", ".#@......", "[animation hop]\nblink = 30\n");
    const Entity post = stage_put("post", 300, 150);
    for (int turn = 0; turn < 2; turn++) {
        turn_to(hero, turn ? 0 : PI);
        step(1, 0);
        start_playing(post, "hop");
        step(1, 0);
        ck_assert(terrain_at(&world->ground, position_of(post)) == TILE_FLOOR);
        ck_assert(turn || vec_distance(position_of(post), vec(130, 90)) < 0.01F);
    }
}

TEST(the_seed_draws_every_stage_and_repeats_none_while_another_is_left) {
    scene("[game]\nbase = arena\ndrop = waves\n[stage a]\nrow_1 = '@.'\n[stage b]\nlike = a\n"
          "[stage c]\nlike = a\n[wave 1]\nspawn = post\nstages = a, b, c\n[wave 2]\nlike = 1\n"
          "[wave 3]\nlike = 1\n[wave 4]\nlike = 1\n[wave 5]\nspawn = post\n");
    int firsts = 0;
    for (uint32_t seed = 0; seed < 30; seed++) {
        const StageRules *all[5];
        generate_stages(world->rules, seed, &(Itinerary){{0}}, 1, 5, all);
        REQUIRE(all[0] != all[1] && all[1] != all[2] && all[0] != all[2] && all[3] && !all[4]);
        scene_again((Setup){.seed = seed, .first_wave = 3});
        REQUIRE(world->ground.stage == all[2]);
        firsts |= 1 << (all[0] - world->rules->stages);
    }
    ck_assert_int_eq(firsts, 7);
}
