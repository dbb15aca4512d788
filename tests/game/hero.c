#include "base/trig.h"
#include "game/entities/spawn.h"
#include "support/stage.h"

TEST(the_hero_walks_as_fast_diagonally_as_straight) {
    stage_arena("");
    run(20, BUTTON_RIGHT | BUTTON_DOWN);
    ASSERT_NEAR(vec_distance(position_of(hero), vec(180, 90)),
                20 * world_hero_rules(world, 0)->motion.speed);
}

TEST(walls_and_pillars_stop_the_hero) {
    stage_arena("");
    spawn_obstacle(world, (Circle){{240, 90}, 12});
    run(100, BUTTON_RIGHT);
    ck_assert_float_eq_tol(position_of(hero).x, 240 - 12 - 9, 0.01F);
    run(300, BUTTON_LEFT | BUTTON_UP);
    ASSERT_NEAR(vec_distance(position_of(hero), vec(9, 9)), 0);
}

TEST(a_swing_turns_to_the_nearest_enemy_hurts_it_once_and_knocks_it_away) {
    stage_arena("");
    const Entity near = stage_put_dummy("splitter", 155, 90),
                 far = stage_put_dummy("splitter", 218, 90);
    swing();
    ASSERT_NEAR(*directions_at(&world->directions, hero), PI);
    ck_assert_int_eq(health_lost(near), 2);
    ck_assert_int_eq(health_lost(far), 0);
    ck_assert_float_lt(position_of(near).x, 150);
}

TEST(one_swing_hurts_every_enemy_in_its_arc) {
    stage_arena("");
    const Entity enemies[] = {stage_put_dummy("chaser", 205, 90),
                              stage_put_dummy("chaser", 198, 70),
                              stage_put_dummy("chaser", 198, 110)};
    swing();
    for (int i = 0; i < 3; i++)
        ck_assert_int_eq(health_lost(enemies[i]), 2);
}

TEST(quick_swings_chain_into_a_heavier_third_with_a_recovery) {
    stage_arena("");
    const Entity ogre = stage_put_dummy("ogre", 215, 90);
    run_until_playing(hero, "backslash", BUTTON_ATTACK);
    run_until_playing(hero, "recover", BUTTON_ATTACK);
    ck_assert_int_eq(health_lost(ogre), 2 + 2 + 4);
    run(20, BUTTON_ATTACK | BUTTON_DASH);
    ck_assert_str_eq(playing(hero), "recover");
}

TEST(slow_swings_do_not_chain) {
    stage_arena("");
    swing();
    run(30, 0);
    run(1, BUTTON_ATTACK);
    ck_assert_str_eq(playing(hero), "slash");
}

TEST(a_press_a_few_ticks_early_is_kept_and_used_once) {
    stage_arena("");
    run(1, BUTTON_ATTACK);
    run(6, 0);
    run(1, BUTTON_ATTACK);
    run(6, 0);
    ck_assert_str_eq(playing(hero), "backslash");
    run(12, 0);
    ck_assert_str_eq(playing(hero), "wait");
}

TEST(a_dash_passes_through_harm_and_has_a_cool_down) {
    stage_arena("");
    stage_put("chaser", 208, 90);
    run(1, BUTTON_DASH);
    run(14, 0);
    ck_assert_int_eq(health_lost(hero), 0);
    ck_assert_float_gt(position_of(hero).x, 230);
    run(1, BUTTON_DASH | BUTTON_RIGHT);
    ck_assert_str_eq(playing(hero), "wait");
    run(world_hero_rules(world, 0)->dash.cooldown, BUTTON_RIGHT);
    run(1, BUTTON_DASH);
    ck_assert_str_eq(playing(hero), "dash");
}

TEST(a_dash_out_of_a_swing_goes_the_way_that_is_held) {
    stage_arena("");
    run(3, BUTTON_ATTACK);
    run(10, BUTTON_DASH | BUTTON_UP);
    ck_assert_float_lt(position_of(hero).y, 50);
    ASSERT_NEAR(position_of(hero).x, 180);
}

TEST(two_hits_at_once_hurt_once_and_then_the_hero_is_safe_for_a_second) {
    stage_arena("[actor chaser]\nknockback = 0\ntouch_every = 0\n");
    stage_put("chaser", 195, 90);
    stage_put("chaser", 165, 90);
    run(60, 0);
    ck_assert_int_eq(health_lost(hero), 1);
    run(3, 0);
    ck_assert_int_eq(health_lost(hero), 2);
}

TEST(the_hero_who_falls_loses_and_the_killer_is_named) {
    stage_arena("");
    healths_edit(&world->healths, hero)->now = 1;
    stage_put("chaser", 195, 90);
    run(10, 0);
    const Summary summary = game_summary(&game);
    ck_assert(summary.outcome == OUTCOME_LOST && summary.ticks == 1 && is_alive(hero));
    ck_assert_str_eq(summary.killer, "chaser");
}

TEST(a_streak_multiplies_the_score_until_the_hero_is_hit) {
    stage_arena("");
    for (int kill = 0; kill < 7; kill++) {
        stage_put_dummy("shard", 205, 90);
        swing();
        run(30, 0);
    }
    ck_assert_int_eq(world->scores[0].points, 5 * 5 + 2 * 10);
    stage_put("chaser", 190, 90);
    run(1, 0);
    ck_assert_int_eq(world->scores[0].streak, 0);
}
