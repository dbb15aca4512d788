#include "input/controls.h"

#include <math.h>

#include "base/array.h"
#include "input/layout.h"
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

TEST(a_held_key_undoes_a_halt_only_after_a_second_and_any_fresh_press_at_once) {
    start(true);
    type("d");
    run(2);
    steer_halt(&controls.steer);
    for (int tick = 0; tick < 90; tick += 3) {
        type("d");
        ck_assert_int_eq(run(3), tick < 60 ? 0 : BUTTON_RIGHT);
    }
    steer_halt(&controls.steer);
    type("w");
    ck_assert_int_eq(run(1), BUTTON_UP);
    steer_halt(&controls.steer);
    run(10);
    type("w");
    ck_assert_int_eq(run(1), BUTTON_UP);
}

TEST(a_halt_ends_the_walk_to_the_pointer_until_that_moves_again) {
    start(true);
    for (int column = 20; column <= 21; column++) {
        controls_key(&controls, &bindings,
                     (Key){.code = CODE_POINTER, .motion = MOTION_RELEASE, .column = column});
        ck_assert_int_eq(run(5), BUTTON_RIGHT);
        controls_halt(&controls);
        ck_assert_int_eq(run(100), 0);
    }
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

static const char qwerty[] = "qwertyuiopasdfghjkl;zxcvbnm,./";
static const char *const layouts[] = {
    "azertyuiopqsdfghjklmwxcvbn,;:!", // AZERTY
    "qwertzuiopasdfghjkl;yxcvbnm,.-", // QWERTZ
    "',.pyfgcrlaoeuidhtns;qjkxbmwvz", // Dvorak
    "qwfpgjluy;arstdhneiozxcvbkm,./", // Colemak
    "qdrwbjfup;ashtgyneoizxmcvkl,./", // Workman
};

static Key key_on(const char *layout, KeyCode letter, bool tells_place) {
    const char *at = letter < 0x80 ? strchr(layout, (int)letter) : NULL;
    return (Key){.code = letter,
                 .place = at && tells_place ? (KeyCode)qwerty[at - layout] : letter};
}

TEST(on_every_layout_the_hinted_keys_work_at_once_and_wasd_keeps_its_shape) {
    start(false);
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        for (int tells = 0; tells <= 1; tells++)
            for (Action action = ACTION_ATTACK; action < ACTION_COUNT; action++)
                ck_assert_int_eq(
                    bindings_action(&bindings, key_on(layouts[i], bindings.keys[action][0], tells)),
                    action);
        for (Action action = ACTION_UP; action <= ACTION_RIGHT; action++) {
            const KeyCode letter = (KeyCode)layouts[i][strchr(qwerty, "wasd"[action]) - qwerty];
            ck_assert_int_eq(bindings_action(&bindings, key_on(layouts[i], letter, true)), action);
        }
        ck_assert(bindings_is_command(&bindings, key_on(layouts[i], 'p', true), 'p'));
        ck_assert(bindings_is_command(&bindings, key_on(layouts[i], 'q', true), 'q') == (i > 0));
    }
}

TEST(once_a_layout_is_known_every_key_that_is_named_works) {
    start(false);
    KeyboardLayout layout = {0};
    for (size_t i = 0; i < 2 * COUNT_OF(layouts); i++) {
        const char *letters = layouts[i / 2];
        for (size_t j = 0; j < 2 * strlen(letters); j++)
            layout_learn(&layout, key_on(letters, (KeyCode)letters[j % strlen(letters)], i % 2));
        const Bindings labels = layout_labels(&layout, &bindings);
        for (Action action = 0; action < ACTION_COUNT; action++) {
            ck_assert_int_gt(bindings_count(&labels, action), 0);
            for (int k = 0; k < bindings_count(&labels, action); k++)
                ck_assert_int_eq(
                    bindings_action(&bindings, key_on(letters, labels.keys[action][k], i % 2)),
                    action);
        }
        ck_assert(layout_has_command(&layout, &bindings, 'q') == (i != 1));
    }
}

TEST(another_script_works_without_places_or_else_the_hints_name_other_keys) {
    start(false);
    ck_assert_int_eq(bindings_action(&bindings, key_press(key_named("А"))), ACTION_DASH);
    ck_assert_int_eq(bindings_action(&bindings, key_press(key_named("φ"))), ACTION_DASH);
    ck_assert(bindings_is_command(&bindings, key_press(key_named("з")), 'p'));
    KeyboardLayout layout = {0};
    layout_learn(&layout, key_press(key_named("ب")));
    ck_assert_uint_eq(layout_labels(&layout, &bindings).keys[ACTION_DASH][0], CODE_TAB);
    ck_assert(!layout_has_command(&layout, &bindings, 'p'));
}

TEST(a_key_is_released_although_the_layout_changed_meanwhile) {
    start(false);
    type("d");
    send(key_named("в"), MOTION_RELEASE);
    ck_assert_int_eq(run(2), 0);
}

static void point(int column, int row, Motion motion) {
    controls_key(&controls, &bindings,
                 (Key){.code = CODE_POINTER, .motion = motion, .column = column, .row = row});
}

TEST(the_hero_walks_to_the_pointer_with_few_turns_and_stays_there) {
    for (int round = 0; round < 300; round++) {
        start(round % 2);
        const int column = roll_int(0, 79), row = roll_int(0, 23);
        const float speed = (float)roll_int(3, 9) / 10;
        Vec hero = {40.2F, 12.7F};
        Buttons last = 0;
        int turns = 0;
        point(column, row, MOTION_RELEASE);
        for (int tick = 0; tick < 400; tick++) {
            controls_place_hero(&controls, hero.x, hero.y);
            const Buttons now = run(1);
            hero.x += speed * (float)(!!(now & BUTTON_RIGHT) - !!(now & BUTTON_LEFT));
            hero.y += speed / 2 * (float)(!!(now & BUTTON_DOWN) - !!(now & BUTTON_UP));
            turns += now != last;
            last = now;
        }
        REQUIRE(last == 0 && turns <= 16);
        REQUIRE(fabsf(hero.x - (float)column - 0.5F) < 1 && fabsf(hero.y - (float)row - 0.5F) < 1);
    }
}

TEST(mouse_buttons_are_held_until_released_or_until_motion_without_one) {
    start(true);
    controls_place_hero(&controls, 0.5F, 0.5F);
    for (KeyCode code = CODE_MOUSE_LEFT; code <= CODE_MOUSE_RIGHT; code++)
        send(code, MOTION_PRESS);
    point(0, 0, MOTION_REPEAT);
    ck_assert_int_eq(run(60), BUTTON_ATTACK | BUTTON_GUARD | BUTTON_DASH);
    send(CODE_MOUSE_RIGHT, MOTION_RELEASE);
    ck_assert_int_eq(run(1), BUTTON_ATTACK | BUTTON_GUARD);
    point(0, 0, MOTION_RELEASE);
    ck_assert_int_eq(run(1), 0);
}

TEST(the_later_of_a_direction_key_and_the_pointer_leads) {
    start(true);
    point(50, 0, MOTION_RELEASE);
    type("s");
    ck_assert_int_eq(run(9), BUTTON_DOWN);
    type("x");
    ck_assert_int_eq(run(9), 0);
    type("s");
    point(51, 0, MOTION_RELEASE);
    ck_assert_int_eq(run(9), BUTTON_RIGHT);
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
