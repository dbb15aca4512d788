// The journey's sword fight, and what sets each weapon apart.
#include "base/trig.h"
#include "game/queries/opening.h"
#include "support/scene.h"

static const char *const weapons[] = {"katana", "spear", "knives", "greatsword"};

static void journey_scene(void) {
    scene("[game]\nbase = journey\ndrop = schools\nlast_wave = 0\n[actor light]\nlike = "
          "post\nweight = 1\n");
    ck_assert_int_eq(world->rules->weapon_count, COUNT_OF(weapons));
}

static int cut_at(const char *weapon, float distance, float facing) {
    scene_again_with(weapon);
    const Entity post = stage_put("post", 180 + distance, 90);
    turn_to(post, facing);
    press(BUTTON_ATTACK);
    return health_lost(post);
}

static void expect_the_most(const char *weapon, float (*measure)(const char *)) {
    const float own = measure(weapon);
    for (size_t i = 0; i < COUNT_OF(weapons); i++)
        ck_assert_msg(strcmp(weapons[i], weapon) == 0 || measure(weapons[i]) < own,
                      "%s does not beat %s", weapon, weapons[i]);
}

static float parry_window(const char *weapon) {
    scene_again_with(weapon);
    const int window = opening_window(world, hero, ANSWER_PARRY).length;
    for (int late = 0; late < 2; late++) {
        scene_again_with(weapon);
        step(1, BUTTON_GUARD);
        step(window - 1 + late, 0);
        poke_hero("quick_poke");
        REQUIRE(tally.events[late ? GAME_EVENT_BLOCK : GAME_EVENT_PARRY] == 1);
    }
    return (float)window;
}

static float reach(const char *weapon) {
    int distance = 20;
    while (cut_at(weapon, (float)distance + 1, PI) > 0)
        distance++;
    return (float)distance;
}

static float swings(const char *weapon) {
    scene_again_with(weapon);
    step(600, BUTTON_ATTACK);
    return (float)tally.events[GAME_EVENT_SWING];
}

static float slowness(const char *weapon) {
    return -swings(weapon);
}

static float throw_of_a_cut(const char *weapon) {
    scene_again_with(weapon);
    const Entity light = stage_put("light", 205, 90);
    press(BUTTON_ATTACK);
    step(30, 0);
    return position_of(light).x;
}

static float survives_a_hit(const char *weapon) {
    scene_again_with(weapon);
    step(1, BUTTON_ATTACK);
    const char *swinging = playing(hero);
    poke_hero("unguardable_poke");
    REQUIRE(health_lost(hero) > 0);
    return playing(hero) == swinging ? 1 : 0;
}

static float dashes_in_a_row(const char *weapon) {
    scene_again_with(weapon);
    step(30, BUTTON_DASH);
    return (float)tally.events[GAME_EVENT_DASH];
}

static float gain_from_behind(const char *weapon) {
    return (float)(cut_at(weapon, 25, 0) - cut_at(weapon, 25, PI));
}

TEST(the_katana_has_the_widest_parry_and_a_chain_that_ends_in_a_harder_cut) {
    journey_scene();
    expect_the_most("katana", parry_window);
    scene_again_with("katana");
    const Entity post = stage_put("post", 205, 90);
    int harms[3];
    for (int cut = 0; cut < 3; cut++) {
        set_health(post, 1000);
        press(BUTTON_ATTACK);
        harms[cut] = health_lost(post);
    }
    ck_assert(harms[0] > 0 && harms[1] == harms[0] && harms[2] > harms[1]);
}

TEST(the_spear_reaches_furthest_and_hurts_most_there) {
    journey_scene();
    expect_the_most("spear", reach);
    ck_assert_int_gt(cut_at("spear", reach("spear"), PI), cut_at("spear", 20, PI));
}

TEST(the_knives_are_fastest_dash_twice_and_cut_deeper_from_behind) {
    journey_scene();
    expect_the_most("knives", swings);
    expect_the_most("knives", dashes_in_a_row);
    expect_the_most("knives", gain_from_behind);
}

TEST(the_greatsword_is_slowest_throws_furthest_and_is_not_interrupted) {
    journey_scene();
    expect_the_most("greatsword", slowness);
    expect_the_most("greatsword", throw_of_a_cut);
    expect_the_most("greatsword", survives_a_hit);
}

TEST(with_any_weapon_a_parry_staggers_and_makes_the_next_cut_alone_a_riposte) {
    journey_scene();
    for (size_t i = 0; i < COUNT_OF(weapons); i++) {
        const int plain = cut_at(weapons[i], 25, PI);
        scene_again_with(weapons[i]);
        step(1, BUTTON_GUARD);
        const Entity fencer = poke_hero("heavy_poke");
        step(1, 0);
        ck_assert(health_lost(hero) == 0 && has_status(fencer, "staggered"));
        ck_assert_str_eq(playing(fencer), "reel");
        press(BUTTON_ATTACK);
        ck_assert(health_lost(fencer) > plain && !has_status(hero, "riposte"));
    }
}

TEST(tapping_guard_all_the_time_leaves_the_hero_open_for_longer_than_it_parries) {
    journey_scene();
    for (int late = 0; late < 200; late++) {
        const SceneTally before = tally;
        scene_again_with("katana");
        tally = before;
        for (int tick = 0; tick <= late; tick++)
            step(1, tick % 2 ? 0 : BUTTON_GUARD);
        poke_hero("quick_poke");
    }
    ck_assert_int_gt(tally.events[GAME_EVENT_HIT], tally.events[GAME_EVENT_PARRY]);
}
