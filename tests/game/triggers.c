// Triggers: each cause, each recipient and each effect.
#include <stdio.h>

#include "support/scene.h"

#define EMPTY_ARENA "[game]\nbase = arena\nlast_wave = 0\n"

// By Cause.
static const char *const causes[] = {"hit",   "parry", "block", "dash",  "kill", "hurt",
                                     "touch", "death", "swing", "clash", "time"};

// The hero has a trigger for each cause, which scores that cause's bit.
static void scene_of_all_causes(void) {
    char names[256] = "", triggers[1024] = "";
    for (size_t i = 0; i < COUNT_OF(causes); i++) {
        const size_t named = strlen(names), used = strlen(triggers);
        snprintf(names + named, sizeof names - named, "%s%s", i ? ", " : "", causes[i]);
        snprintf(triggers + used, sizeof triggers - used,
                 "[trigger %s]\non = %s\nevery = 500\nscore = %d\n", causes[i], causes[i], 1 << i);
    }
    scene(EMPTY_ARENA "[animation parry]\nparry = yes\nnext = block\n[animation block]\n"
                      "block = yes\n[actor hero]\nguard = parry\nrebound = flinch\n"
                      "dash = cutting_dash\ntriggers = %s\n%s",
          names, triggers);
}

static void expect_causes(int fired) {
    ck_assert_int_eq(world->scores[0].points, fired);
    scene_again((Setup){0});
}

TEST(each_cause_fires_its_own_triggers_once_and_no_others) {
    scene_of_all_causes();
    press(BUTTON_ATTACK);
    expect_causes(1 << CAUSE_SWING);
    stage_put("post", 205, 90);
    press(BUTTON_ATTACK);
    expect_causes(1 << CAUSE_SWING | 1 << CAUSE_HIT);
    set_health(stage_put("post", 205, 90), 1);
    press(BUTTON_ATTACK);
    expect_causes(1 << CAUSE_SWING | 1 << CAUSE_HIT | 1 << CAUSE_KILL);
    press(BUTTON_DASH);
    expect_causes(1 << CAUSE_DASH);
    stage_put("post", 205, 90);
    press(BUTTON_DASH);
    expect_causes(1 << CAUSE_DASH | 1 << CAUSE_HIT | 1 << CAUSE_TOUCH);
    poke_hero("quick_poke");
    expect_causes(1 << CAUSE_HURT);
    set_health(hero, 1);
    poke_hero("quick_poke");
    expect_causes(1 << CAUSE_HURT | 1 << CAUSE_DEATH);
    step(1, BUTTON_GUARD);
    poke_hero("quick_poke");
    expect_causes(1 << CAUSE_PARRY);
    start_playing(hero, "block");
    poke_hero("quick_poke");
    expect_causes(1 << CAUSE_BLOCK);
    start_playing(stage_put("fencer", 220, 90), "swipe");
    start_playing(hero, "slash");
    step(11, 0);
    expect_causes(1 << CAUSE_SWING | 1 << CAUSE_CLASH);
    step(499, 0);
    expect_causes(0);
    step(999, 0);
    expect_causes(1 << CAUSE_TIME);
}

TEST(each_recipient_gets_the_effect_and_nobody_else) {
    enum { SELF = 1, OTHER = 2, NEAR_ENEMY = 4, NEAR_FRIEND = 8 };
    static const struct {
        const char *to;
        int marked;
    } rows[] = {{"self", SELF},
                {"other", OTHER},
                {"enemies", OTHER | NEAR_ENEMY},
                {"friends", NEAR_FRIEND}};
    for (size_t row = 0; row < COUNT_OF(rows); row++) {
        scene(EMPTY_ARENA "[status marked]\n[actor hero]\ntriggers = mark\n"
                          "[trigger mark]\non = hit\nto = %s\nradius = 50\nstatus = marked\n",
              rows[row].to);
        scene_again((Setup){.seats = 3});
        move_to(hero, vec(180, 90));
        move_to(hero_of(1), vec(200, 130));
        move_to(hero_of(2), vec(100, 90));
        const Entity other = stage_put("post", 205, 90), near = stage_put("post", 245, 90);
        const Entity all[] = {hero,       other,      near,
                              hero_of(1), hero_of(2), stage_put("post", 265, 90)};
        press(BUTTON_ATTACK);
        for (size_t i = 0; i < COUNT_OF(all); i++)
            ck_assert_msg(has_status(all[i], "marked") == (rows[row].marked >> i & 1), "%s: %zu",
                          rows[row].to, i);
    }
}

TEST(a_chance_fires_as_often_as_it_says_and_follows_the_seed) {
    scene(EMPTY_ARENA "[actor hero]\ntriggers = some, never\n"
                      "[trigger some]\non = time\nevery = 1\nchance = 0.25\nscore = 1\n"
                      "[trigger never]\nlike = some\nchance = 0\nscore = 10000\n");
    int64_t fired[3];
    for (uint32_t i = 0; i < COUNT_OF(fired); i++) {
        scene_again((Setup){.seed = i % 2});
        step(4000, 0);
        fired[i] = world->scores[0].points;
        ck_assert(fired[i] > 900 && fired[i] < 1100);
    }
    ck_assert(fired[0] == fired[2] && fired[0] != fired[1]);
}

TEST(if_other_asks_for_any_of_its_statuses) {
    scene(EMPTY_ARENA "[status wet]\n[status cold]\n[status hot]\n[actor hero]\ntriggers = t\n"
                      "[trigger t]\non = hit\nif_other = wet, cold\nscore = 1\n");
    const Entity post = stage_put("post", 205, 90);
    give_status(post, "hot");
    press(BUTTON_ATTACK);
    ck_assert_int_eq(world->scores[0].points, 0);
    give_status(post, "cold");
    press(BUTTON_ATTACK);
    ck_assert_int_eq(world->scores[0].points, 1);
}

TEST(a_trigger_spawns_at_the_recipient_for_the_actor_and_its_team) {
    scene(EMPTY_ARENA "[actor hero]\ntriggers = t\n"
                      "[trigger t]\non = hit\nto = other\nspawn = 4 blade_wave\nspread = 360\n");
    stage_put("post", 205, 90);
    set_health(stage_put("post", 205, 150), 1);
    step(1, BUTTON_ATTACK);
    step_until(GAME_EVENT_HIT);
    ck_assert_int_eq(count_of("blade_wave"), 4);
    step_until(GAME_EVENT_KILL);
    ck_assert(world->scores[0].kills == 1 && health_lost(hero) == 0);
}

TEST(a_trigger_heals_up_to_the_most_and_does_not_raise_the_dead) {
    scene(EMPTY_ARENA "[actor hero]\ntriggers = t\n[trigger t]\non = dash, hurt\nheal = 4\n");
    set_health(hero, 4);
    press(BUTTON_DASH);
    ck_assert_int_eq(health_of(hero), 8);
    step(100, BUTTON_DASH);
    ck_assert_int_eq(health_lost(hero), 0);
    step(20, 0);
    set_health(hero, 1);
    poke_hero("quick_poke");
    ck_assert(health_of(hero) == 0 && game_is_over(&game));
}

TEST(a_trigger_gives_each_upgrade_at_once_and_as_often_as_it_may_be_taken) {
    scene(EMPTY_ARENA "[actor hero]\ntriggers = t\n"
                      "[trigger t]\non = time\nevery = 1\nupgrade = long_blade, buckler\n");
    const float reach = keys_of(hero)->sword.reach;
    step(10, 0);
    ck_assert_int_eq(world->loadouts[0].times[section_named("upgrade", "long_blade")], 2);
    ck_assert_int_eq(world->loadouts[0].times[section_named("upgrade", "buckler")], 1);
    ASSERT_NEAR(keys_of(hero)->sword.reach, reach * 1.2F * 1.2F);
    ck_assert(shields_has(&world->shields, hero));
}

TEST(an_animation_fires_once_as_it_begins_with_the_target_as_the_other) {
    scene(EMPTY_ARENA "[animation bow]\nfires = t\n[trigger t]\nto = other\nscore = 1\n");
    const Entity post = stage_put("post", 250, 90);
    step(1, 0);
    start_playing(post, "bow");
    step(1, 0);
    ck_assert_int_eq(world->scores[0].points, 1);
    step(60, 0);
    ck_assert_int_eq(world->scores[0].points, 1);
}

TEST(a_pickup_goes_to_one_hero_once_and_to_no_enemy) {
    scene(EMPTY_ARENA "[actor coin]\ntype = pickup\ntriggers = pay\n"
                      "[trigger pay]\non = touch\nto = other\nscore = 5\n");
    scene_again((Setup){.seats = 2});
    const Entity far = stage_put("coin", 40, 40);
    stage_put("post", 40, 40);
    stage_put("coin", 180, 90);
    step(5, 0);
    ck_assert(world->scores[0].points + world->scores[1].points == 5);
    ck_assert(count_of("coin") == 1 && is_alive(far));
}

TEST(the_end_of_a_wave_fires_no_death_and_stops_time) {
    scene("[game]\nbase = arena\n[actor hero]\ntriggers = tick\n"
          "[trigger tick]\non = time\nevery = 5\nscore = 1\n"
          "[actor pest]\nlike = post\ncounts = no\ntriggers = curse\n"
          "[trigger curse]\non = death\nspawn = explosion\n");
    stage_put("pest", 200, 90);
    clear_room();
    ck_assert(count_of("pest") == 0 && !has_appeared("explosion"));
    ck_assert_int_eq(world->scores[0].points, 0);
}

TEST(a_chosen_upgrade_that_a_trigger_has_given_meanwhile_is_not_taken_twice) {
    scene("[game]\nbase = arena\ndrop = waves, upgrades\n[actor hero]\ntriggers = gift\n"
          "[trigger gift]\non = dash\nupgrade = only\n[upgrade only]\nspeed = +0.1\n"
          "[door a]\n[door b]\n[actor mayfly]\nlifetime = 2\n"
          "[wave 1]\nspawn = mayfly\ndelay = 0\n[wave 2]\nlike = 1\n[wave 3]\nlike = 1\n");
    const int only = section_named("upgrade", "only");
    step(60, 0);
    step(30, BUTTON_DOWN);
    REQUIRE(world->wave.prizes[0] == only && world->loadouts[0].times[only] == 0);
    step(1, BUTTON_DASH);
    for (int tick = 0; tick < 700 && world->wave.number == 1; tick++)
        step(1, 0);
    ck_assert_int_eq(world->wave.number, 2);
    ck_assert_int_eq(world->loadouts[0].times[only], 1);
}
