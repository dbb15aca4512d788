#include "store/recording/script.h"
#include "support/test.h"

static Error complaint;

static Script script;

static bool read_within(ScriptLimits limits, const char *text) {
    script_close(&script);
    script = (Script){.limits = limits};
    lines_from_memory(&script.lines, "a.input", text, strlen(text));
    ErrorSink sink = error_sink_first(&complaint);
    return script_read_whole(&script, &sink);
}

static bool read_script(const char *text) {
    return read_within((ScriptLimits){.seats = 1}, text);
}

TEST(a_script_is_ticks_and_buttons_however_it_was_saved) {
    ck_assert(read_script(
        "\xEF\xBB\xBF# walk\r\n27\tLEFT  Up # then\r\n\r\n 0 none\n1: \"attack\", dash"));
    ck_assert_uint_eq(script.steps.count, 3);
    const ScriptStep *steps = script.steps.items;
    ck_assert(steps[0].ticks == 27 && steps[0].input.seats[0] == (BUTTON_LEFT | BUTTON_UP));
    ck_assert(steps[1].ticks == 0 && steps[1].input.seats[0] == 0);
    ck_assert(steps[2].ticks == 1 && steps[2].input.seats[0] == (BUTTON_ATTACK | BUTTON_DASH));
}

TEST(a_bad_line_is_named_with_its_cause) {
    static const char *const cases[][2] = {
        {"1 up\n3 lfet\n", "a.input:2: unknown button \"lfet\"; did you mean \"left\"?"},
        {"left\n", "starts with its number of ticks"},
        {"-1 up\n", "out of range"},
        {"99999999999 up\n", "out of range"},
        {"1,5 up\n", "comma"},
        {"1.5 up\n", "not a whole number"},
        {"5\n", "the buttons are missing"},
        {"5 none up\n", "cannot go with"},
        {"5 noen\n", "did you mean \"none\""},
        {"5 up | down\n", "seat 2, and the script steers only 1"},
        {"reset\n", "--episodes"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert(!read_script(cases[i][0]));
        ASSERT_CONTAINS(complaint.message, cases[i][1]);
    }
}

TEST(a_bar_parts_the_seats) {
    const ScriptLimits three = {.seats = 3};
    ck_assert(read_within(three, "10 left attack | guard\n1 none|none|UP\n"));
    const Buttons *first = script.steps.items[0].input.seats;
    ck_assert(first[0] == (BUTTON_LEFT | BUTTON_ATTACK) && first[1] == BUTTON_GUARD && !first[2]);
    ck_assert_uint_eq(script.steps.items[1].input.seats[2], BUTTON_UP);
    ck_assert(!read_within(three, "1 up | | up\n"));
    ASSERT_CONTAINS(complaint.message, "the buttons are missing");
}

TEST(episodes_are_reset_saved_and_loaded) {
    const ScriptLimits episodes = {.seats = 1, .has_episodes = true};
    ck_assert(read_within(episodes, "reset\nRESET\t4294967295 # last\nsave 15\nload: 15\n"));
    const ScriptStep *steps = script.steps.items;
    ck_assert(steps[0].kind == STEP_RESET && steps[0].operand == SCRIPT_SAME_SEED);
    ck_assert(steps[1].kind == STEP_RESET && steps[1].operand == UINT32_MAX);
    ck_assert(steps[2].kind == STEP_SAVE && steps[3].kind == STEP_LOAD && steps[3].operand == 15);
    static const char *const cases[][2] = {
        {"save 16\n", "a slot from 0 to 15, not \"16\""},
        {"save\n", "a slot from 0 to 15"},
        {"reset -1\n", "a seed from 0 to 4294967295"},
        {"save 1\nload 2\n", "a.input:2: nothing has been saved in slot 2"},
        {"rest\n", "starts with reset, save, load or"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert(!read_within(episodes, cases[i][0]));
        ASSERT_CONTAINS(complaint.message, cases[i][1]);
    }
}
