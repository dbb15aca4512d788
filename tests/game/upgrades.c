// What each upgrade does, beside what happens without it.
#include "support/stage.h"

// Runs the scene without the upgrade and with it.
static void expect_change(const char *upgrade, int (*scene)(void), int without, int with) {
    stage_arena("");
    ck_assert_int_eq(scene(), without);
    stage_arena("");
    WaveStart start = game.wave_start;
    start.seats[0].loadout.times[section_named("upgrade", upgrade)] = 1;
    start.seats[0].health = 1000;
    ck_assert(game_restore(&game, &start, &(Error){0}));
    ck_assert_int_eq(scene(), with);
}

static int damage_of_a_swing_at(const char *actor, float x) {
    const Entity enemy = stage_put_dummy(actor, x, 90);
    swing();
    run(30, 0);
    return health_lost(enemy);
}

static int damage_behind_in_a_combo(void) {
    stage_put_dummy("ogre", 211, 90);
    const Entity behind = stage_put_dummy("splitter", 145, 90);
    run(25, BUTTON_ATTACK);
    run(30, 0);
    return health_lost(behind);
}

TEST(whirlwind_reaches_behind) {
    expect_change("whirlwind", damage_behind_in_a_combo, 0, 4);
}

static int damage_of_a_dash_at(float x) {
    const Entity enemy = stage_put_dummy("charger", x, 90);
    run(1, BUTTON_DASH);
    run(40, 0);
    return health_lost(enemy);
}

static int damage_of_a_dash_through(void) {
    return damage_of_a_dash_at(210);
}

TEST(cutting_dash_cuts_once) {
    expect_change("cutting_dash", damage_of_a_dash_through, 0, 10);
}

static int damage_of_a_dash_away(void) {
    return damage_of_a_dash_at(150);
}

TEST(powder_trail_blasts_where_the_dash_began) {
    expect_change("powder", damage_of_a_dash_away, 0, 8);
    ck_assert_int_eq(health_lost(hero), 0);
}

static int damage_far_ahead(void) {
    return damage_of_a_swing_at("chaser", 260);
}

TEST(blade_wave_hurts_from_afar) {
    expect_change("blade_wave", damage_far_ahead, 0, 1);
}

static int damage_just_out_of_reach(void) {
    return damage_of_a_swing_at("chaser", 224);
}

TEST(long_blade_reaches_further) {
    expect_change("long_blade", damage_just_out_of_reach, 0, 2);
}

static int damage_in_reach(void) {
    return damage_of_a_swing_at("chaser", 205);
}

TEST(heavy_blade_hurts_more) {
    expect_change("heavy_blade", damage_in_reach, 2, 3);
}

static int damage_to_a_shield(void) {
    return damage_of_a_swing_at("shield", 205);
}

TEST(shield_breaker_goes_through_a_shield) {
    expect_change("breaker", damage_to_a_shield, 0, 2);
}

static int damage_beside_a_kill(void) {
    stage_put_dummy("shard", 208, 90);
    return damage_of_a_swing_at("chaser", 235);
}

TEST(chain_burst_hurts_the_neighbours_of_the_fallen) {
    expect_change("chain", damage_beside_a_kill, 0, 3);
}

static int damage_to_one_who_watches_a_hit(void) {
    const Entity watcher = stage_put_dummy("charger", 130, 90);
    stage_put("arrow", 200, 90);
    run(30, 0);
    return health_lost(watcher);
}

TEST(thorns_answer_a_hit) {
    expect_change("thorns", damage_to_one_who_watches_a_hit, 0, 10);
}

static int damage_of_an_arrow_in_front(void) {
    stage_put("arrow", 220, 90);
    run(30, 0);
    return health_lost(hero);
}

TEST(buckler_blocks_from_the_front) {
    expect_change("buckler", damage_of_an_arrow_in_front, 2, 0);
}

static int health_after_25_kills(void) {
    healths_edit(&world->healths, hero)->now = 5;
    for (int kill = 0; kill < 25; kill++) {
        stage_put_dummy("shard", 205, 90);
        swing();
        run(30, 0);
    }
    return health_of(hero);
}

TEST(leech_heals) {
    expect_change("leech", health_after_25_kills, 5, 6);
}

static int distance_of_a_walk(void) {
    run(40, BUTTON_RIGHT);
    return float_round(position_of(hero).x - 180);
}

static int ticks_between_dashes(void) {
    run(1, BUTTON_DASH);
    return dashes_at(&world->dashes, hero)->cooldown;
}

TEST(light_feet_walk_faster_and_dash_sooner) {
    expect_change("light_feet", distance_of_a_walk, 60, 72);
    expect_change("light_feet", ticks_between_dashes, 70, 42);
}

static int health_at_the_start(void) {
    return health_of(hero);
}

TEST(stout_heart_adds_health) {
    stage_arena("");
    const int plain = world_hero_rules(world, 0)->health.most;
    expect_change("heart", health_at_the_start, plain, plain + 3);
}
