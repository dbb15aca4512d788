// Waves that wait for triggers, and waves without prizes.
#include "support/scene.h"

#define STEPS                                                                                      \
    "[game]\nbase = journey\ndrop = waves\n"                                                       \
    "[actor hero]\ntriggers = swung, dashed, stood, shout\n"                                       \
    "[trigger swung]\non = swing\n[trigger dashed]\non = dash\n[trigger stood]\non = stand\n"      \
    "[trigger shout]\non = swing\nto = enemies\nradius = 1000\n"                                   \
    "[actor mark]\nlike = chaser\ntouch = 0\nhealth = 1\ntriggers = fell\n"                        \
    "[trigger fell]\non = death\n"                                                                 \
    "[wave 2]\nspawn = chaser\n[wave 1]\ndelay = 0\ninterval = 0\n%s\n"

TEST(a_step_waits_for_each_of_its_triggers_in_turn) {
    scene(STEPS, "until = dashed, swung, swung");
    step(600, 0);
    press(BUTTON_ATTACK);
    ck_assert_int_eq(world->wave.fired, 0);
    press(BUTTON_DASH);
    press(BUTTON_ATTACK);
    step(600, 0);
    ck_assert(world->wave.fired == 2 && world->wave.phase == PHASE_FIGHT);
    step(1, BUTTON_ATTACK);
    ck_assert_int_eq(world->wave.phase, PHASE_CHOICE);
}

TEST(a_hero_who_pushes_at_a_wall_does_not_stand) {
    scene(STEPS, "until = stood");
    step(600, BUTTON_LEFT);
    ck_assert_int_eq(world->wave.phase, PHASE_FIGHT);
    step(1, 0);
    ck_assert_int_eq(world->wave.phase, PHASE_CHOICE);
}

TEST(a_firing_counts_once_for_each_actor_and_not_for_each_recipient) {
    scene(STEPS, "until = shout, shout, fell, fell, fell");
    stage_put("post", 20, 20);
    stage_put("post", 20, 100);
    press(BUTTON_ATTACK);
    ck_assert_int_eq(world->wave.fired, 1);
    const Vec ahead = vec_add(position_of(hero), vec(22, 0));
    stage_put_dummy("mark", ahead.x, ahead.y);
    stage_put_dummy("mark", ahead.x, ahead.y);
    press(BUTTON_ATTACK);
    ck_assert_int_eq(world->wave.fired, 4);
}

TEST(a_steps_enemies_never_run_out_and_give_no_points) {
    static const char *const kinds[] = {"until = dashed\nspawn = mark\nat_once = 2",
                                        "until = dashed\nroster = mark\nat_once = 2"};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        scene(STEPS, kinds[i]);
        step(3000, BUTTON_ATTACK);
        ck_assert_int_gt(tally.events[GAME_EVENT_KILL], 10);
        ck_assert(world->wave.phase == PHASE_FIGHT && world->scores[0].points == 0);
    }
}

TEST(a_time_ends_a_step_that_is_not_done) {
    scene(STEPS, "until = dashed\ntime = 100");
    step(100, 0);
    ck_assert_int_eq(world->wave.phase, PHASE_CHOICE);
}

TEST(a_wave_without_prizes_leads_to_the_next_after_a_rest) {
    scene(STEPS, "until = stood\nprizes = no");
    for (int tick = 0; tick < 150; tick++) {
        step(1, 0);
        ck_assert(world->wave.number == 1 && pickups_count(&world->pickups) == 0);
    }
    step(1, 0);
    ck_assert_int_eq(world->wave.number, 2);
}
