// Which key is a fresh press, such as skips a text, and that it then does nothing else.
#include "input/repeats.h"

#include "support/test.h"

static Key moved(KeyCode code, Motion motion) {
    Key key = key_press(code);
    key.motion = motion;
    return key;
}

TEST(a_fresh_key_skips_once_the_text_can_have_been_seen) {
    KeyGate gate = key_gate_wary(SECOND);
    ck_assert(!key_gate_passes(&gate, key_press('x'), false, SECOND + 100 * MILLISECOND));
    ck_assert(key_gate_passes(&gate, key_press('x'), false, SECOND + 200 * MILLISECOND));
    ck_assert(key_gate_passes(&gate, key_press(' '), true, SECOND + KEY_FIRST_REPEAT));
}

TEST(a_lesser_text_goes_at_once_but_not_for_a_key_that_is_still_down) {
    KeyGate gate = key_gate(0);
    ck_assert(key_gate_passes(&gate, key_press('x'), false, 0));
    Micros now = 660 * MILLISECOND;
    for (; now < 5 * SECOND; now += 40 * MILLISECOND)
        REQUIRE(!key_gate_passes(&gate, key_press(CODE_ENTER), true, now));
    ck_assert(key_gate_passes(&gate, key_press(CODE_ENTER), true, now + KEY_MASH_GAP));
}

TEST(a_key_that_is_held_or_mashed_skips_nothing_until_it_has_rested) {
    for (Micros period = 30 * MILLISECOND; period < KEY_FIRST_REPEAT; period += 110 * MILLISECOND) {
        KeyGate gate = key_gate_wary(0);
        Micros now = 660 * MILLISECOND;
        for (; now < 20 * SECOND; now += period)
            REQUIRE(!key_gate_passes(&gate, key_press(' '), true, now));
        ck_assert(key_gate_passes(&gate, key_press(CODE_ENTER), false, now));
        ck_assert(key_gate_passes(&gate, key_press(' '), true, now + KEY_FIRST_REPEAT));
    }
}

TEST(a_release_a_repeat_the_pointer_and_the_wheel_skip_nothing) {
    const Key keys[] = {moved('x', MOTION_RELEASE), moved('x', MOTION_REPEAT),
                        key_press(CODE_POINTER), key_press(CODE_WHEEL_UP)};
    KeyGate gate = key_gate(0);
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        ck_assert(!key_gate_passes(&gate, keys[i], false, 5 * SECOND));
}

TEST(the_key_that_skipped_is_dropped_for_as_long_as_it_is_held) {
    SpentKey spent = spent_key(key_press('q'), 0);
    Micros now = 660 * MILLISECOND;
    for (; now < 5 * SECOND; now += 40 * MILLISECOND)
        REQUIRE(spent_key_catch(&spent, key_press('q'), now));
    ck_assert(!spent_key_catch(&spent, key_press('q'), now + KEY_MASH_GAP));
}

TEST(its_release_or_another_key_frees_the_key_that_skipped) {
    for (int i = 0; i < 2; i++) {
        SpentKey spent = spent_key(key_press('q'), 0);
        ck_assert(!spent_key_catch(&spent, i ? moved('q', MOTION_RELEASE) : key_press('x'), 1));
        ck_assert(!spent_key_catch(&spent, key_press('q'), 2));
    }
}
