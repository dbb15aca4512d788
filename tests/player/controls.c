#include "player/controls.h"

#include "support/test.h"

enum { UP_LEFT = BUTTON_UP | BUTTON_LEFT };

static Controls controls;
static Bindings bindings;

static void start(bool steering) {
    controls = (Controls){.steering = steering};
    bindings = bindings_default();
}

static void send(KeyCode code, Motion motion) {
    controls_key(&controls, &bindings, (Key){.code = code, .place = code, .motion = motion});
}

static void type(const char *keys) {
    for (; *keys; keys++)
        send((KeyCode)*keys, MOTION_PRESS);
}

// The buttons of the last of these ticks.
static Buttons run(int ticks) {
    while (--ticks > 0)
        controls_take(&controls);
    return controls_take(&controls);
}

TEST(steer_keeps_a_direction_until_another_or_a_stop) {
    start(true);
    type("d");
    ck_assert_int_eq(run(600), BUTTON_RIGHT);
    type("w");
    ck_assert_int_eq(run(600), BUTTON_UP);
    type("x");
    ck_assert_int_eq(run(1), 0);
}

TEST(steer_swings_and_dashes_for_one_tick_and_walks_on) {
    start(true);
    type("d f");
    ck_assert_int_eq(run(1), BUTTON_RIGHT | BUTTON_ATTACK | BUTTON_DASH);
    ck_assert_int_eq(run(1), BUTTON_RIGHT);
}

TEST(steer_makes_a_diagonal_of_two_directions_within_50_ms_only) {
    for (int gap = 1; gap <= 6; gap++) {
        start(true);
        type("w");
        run(gap);
        type("a");
        ck_assert_int_eq(run(1), gap <= 3 ? UP_LEFT : BUTTON_LEFT);
    }
}

TEST(steer_turns_round_for_the_opposite_direction) {
    start(true);
    type("ad");
    ck_assert_int_eq(run(1), BUTTON_RIGHT);
}

TEST(steer_keeps_a_diagonal_through_the_slowest_repeats_of_either_key) {
    for (const char *key = "wa"; *key; key++) {
        start(true);
        type("wa");
        run(40);
        for (int repeats = 0; repeats < 50; repeats++) {
            send((KeyCode)*key, MOTION_PRESS);
            ck_assert_int_eq(run(6), UP_LEFT);
        }
    }
}

TEST(steer_goes_straight_for_a_press_that_cannot_be_a_repeat) {
    const char *const ways[] = {"wa", "wa ", "y"};
    const int waits[] = {60, 10, 10};
    for (int i = 0; i < 3; i++) {
        start(true);
        type(ways[i]);
        ck_assert_int_eq(run(waits[i]), UP_LEFT);
        type("a");
        ck_assert_int_eq(run(1), BUTTON_LEFT);
    }
}

TEST(hold_is_down_from_press_to_release_through_a_swing) {
    start(false);
    type("d ");
    send(' ', MOTION_RELEASE);
    ck_assert_int_eq(run(1), BUTTON_RIGHT | BUTTON_ATTACK);
    ck_assert_int_eq(run(600), BUTTON_RIGHT);
    ck_assert(controls_held(&controls));
    send('d', MOTION_REPEAT);
    send('d', MOTION_RELEASE);
    ck_assert_int_eq(run(1), 0);
    ck_assert(!controls_held(&controls));
}

TEST(hold_keeps_a_button_while_another_of_its_keys_is_down) {
    start(false);
    type("dl");
    send('d', MOTION_RELEASE);
    ck_assert_int_eq(run(2), BUTTON_RIGHT);
}

TEST(a_change_of_scheme_lets_go) {
    start(true);
    type("d");
    controls_choose(&controls, true);
    ck_assert_int_eq(run(1), BUTTON_RIGHT);
    controls_choose(&controls, false);
    controls_choose(&controls, true);
    ck_assert_int_eq(run(1), 0);
}

TEST(a_key_acts_by_its_place_before_its_letter) {
    start(false);
    ck_assert_int_eq(bindings_action(&bindings, (Key){.code = 0x446, .place = 'w'}), ACTION_UP);
    ck_assert_int_eq(bindings_action(&bindings, (Key){.code = 'u', .place = 'f'}), ACTION_DASH);
    ck_assert_int_eq(bindings_action(&bindings, (Key){.code = 'l', .place = 'p'}), ACTION_RIGHT);
}

TEST(binding_a_key_takes_it_from_its_old_action_and_names_it_first) {
    start(true);
    bindings_add(&bindings, ACTION_ATTACK, 'w');
    ck_assert_str_eq(bindings_list(&bindings, ACTION_ATTACK).text, "w, Space");
    ck_assert_str_eq(bindings_list(&bindings, ACTION_UP).text, "Up, k, 8");
    ck_assert_str_eq(bindings_names(&bindings).attack, "w");
    ck_assert_str_eq(bindings_names(&bindings).move, "arrows");
}

TEST(every_key_is_found_again_by_its_name) {
    for (KeyCode code = ' '; code < 0x7F; code++)
        ck_assert_uint_eq(key_named(key_name_of(code).text), key_code_of(code));
    for (KeyCode code = CODE_LEFT; code <= CODE_DELETE; code++)
        ck_assert_uint_eq(key_named(key_name_of(code).text), code);
}
