// Statuses: their time, their harm and healing, and the keys that they change.
#include "support/scene.h"

// Each cut of the hero's gives the post the status `s`, which has these keys.
static Entity afflict(const char *keys) {
    scene("[game]\nbase = arena\nlast_wave = 0\n[actor hero]\ntriggers = t\n"
          "[trigger t]\non = hit\nto = other\nstatus = s\n[status s]\n%s",
          keys);
    const Entity post = stage_put("post", 205, 90);
    step(1, BUTTON_ATTACK);
    step_until(GAME_EVENT_HIT);
    set_health(post, 500);
    return post;
}

TEST(a_status_harms_at_each_interval_until_its_time_is_up) {
    const Entity post = afflict("time = 90\nevery = 30\nharm = 4\n");
    step(29, 0);
    ck_assert_int_eq(health_of(post), 500);
    step(1, 0);
    ck_assert_int_eq(health_of(post), 496);
    step(59, 0);
    ck_assert(has_status(post, "s"));
    step(1, 0);
    ck_assert(!has_status(post, "s"));
    step(100, 0);
    ck_assert_int_eq(health_of(post), 488);
}

TEST(a_status_without_a_time_heals_on_and_on) {
    const Entity post = afflict("every = 10\nheal = 2\n");
    step(1000, 0);
    ck_assert_int_eq(health_of(post), 700);
}

TEST(given_again_a_status_lasts_longer_keeps_its_beat_and_does_not_stack) {
    const Entity post = afflict("time = 60\nevery = 50\nharm = 100\n");
    step(20, 0);
    press(BUTTON_ATTACK);
    step(30, 0);
    ck_assert(has_status(post, "s") && health_of(post) / 100 == 3);
    step(100, 0);
    ck_assert(!has_status(post, "s") && health_of(post) / 100 == 3);
}

TEST(whoever_gave_a_status_gets_the_kill) {
    const Entity post = afflict("harm = 500\n");
    step_until(GAME_EVENT_KILL);
    ck_assert(!is_alive(post) && world->scores[0].kills == 1);
}

TEST(the_harm_of_a_status_heeds_no_guard_armour_or_mercy) {
    const Entity post = afflict("every = 1\nharm = 10\nplays = stance\ndamage_taken = 0.1\n"
                                "mercy = 100\nshield = 360\n[animation stance]\nparry = yes\n");
    step(5, 0);
    ck_assert_str_eq(playing(post), "stance");
    ck_assert_int_eq(health_of(post), 450);
}

TEST(components_come_and_go_with_a_status) {
    const Entity post = afflict("time = 20\nshield = 90\ntouch = 1\nradius = *0.5\n");
    ck_assert(shields_has(&world->shields, post) && body_weapons_has(&world->body_weapons, post));
    ASSERT_NEAR(views_at(&world->views, post)->radius, 4.5F);
    step(20, 0);
    ck_assert(!shields_has(&world->shields, post) && !body_weapons_has(&world->body_weapons, post));
    ck_assert(keys_of(post) == actor_named("post"));
    ASSERT_NEAR(views_at(&world->views, post)->radius, 9);
}

TEST(a_status_replaces_a_looping_idle_animation_and_then_gives_it_back) {
    const Entity post = afflict("time = 20\nidle = sway\n[animation sway]\nloop = yes\n");
    ck_assert_str_eq(playing(post), "sway");
    step(20, 0);
    ck_assert_int_eq(animators_at(&world->animators, post)->id, keys_of(post)->animator.idle);
    ck_assert_str_ne(playing(post), "sway");
}

TEST(until_ends_a_status_early) {
    scene("[game]\nbase = arena\nlast_wave = 0\n[status s]\nuntil = hit, dash\npower = *10\n");
    const Entity post = stage_put("post", 205, 90);
    give_status(hero, "s");
    press(BUTTON_ATTACK);
    ck_assert(health_lost(post) == 10 * animation_named("slash")->cut && !has_status(hero, "s"));
    give_status(hero, "s");
    poke_hero("quick_poke");
    ck_assert(has_status(hero, "s"));
    press(BUTTON_DASH);
    ck_assert(!has_status(hero, "s"));
}

TEST(the_animation_that_a_status_plays_can_cut) {
    afflict("plays = quick_poke\nreach = 3\n");
    step(3, 0);
    ck_assert_int_eq(health_lost(hero), POKE);
}

TEST(a_seventh_status_is_not_given) {
    const Entity post = afflict("triggers = more\n[trigger more]\non = time\nevery = 1\n"
                                "status = a, b, c, d, e, f\n[status a]\n[status b]\n[status c]\n"
                                "[status d]\n[status e]\n[status f]\n");
    step(3, 0);
    ck_assert(has_status(post, "s") && has_status(post, "e") && !has_status(post, "f"));
}

TEST(a_hero_loses_its_statuses_with_a_fall_and_with_the_wave) {
    scene("[game]\nbase = arena\nchoice_time = 40\n[status s]\nhealth = +50\n");
    scene_again((Setup){.seats = 2});
    const int most = health_of(hero);
    give_status(hero, "s");
    give_status(hero_of(1), "s");
    set_health(hero, 1);
    move_to(hero, vec(40, 40));
    world_destroy(world, poke_hero("quick_poke"));
    ck_assert(!has_status(hero, "s") && has_status(hero_of(1), "s"));
    set_health(hero_of(1), most + 20);
    clear_room();
    step(10, 0);
    ck_assert(world->wave.number == 2 && !has_status(hero_of(1), "s"));
    // It had more than its own health left, and that is what it keeps.
    ck_assert_int_eq(health_of(hero_of(1)), most);
}

TEST(a_status_that_plays_an_animation_is_not_given_during_an_uninterruptible_one) {
    for (int holds = 0; holds < 2; holds++) {
        scene("[game]\nbase = arena\nlast_wave = 0\n[animation parry]\nparry = yes\n"
              "[actor hero]\ntriggers = stun\n[trigger stun]\non = parry\nto = other\n"
              "status = stunned, marked\n[status stunned]\nplays = dazed\n[status marked]\n"
              "[animation push]\nlike = quick_poke\nframes = 9\nuninterruptible = %d\n",
              holds);
        start_playing(hero, "parry");
        const Entity fencer = poke_hero("push");
        step(2, 0);
        ck_assert_str_eq(playing(fencer), holds ? "push" : "dazed");
        ck_assert(has_status(fencer, "marked") && has_status(fencer, "stunned") == !holds);
    }
}
