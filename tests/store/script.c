#include "store/recording/script.h"
#include "support/test.h"

static Error complaint;

static Script script;

static bool read_script(const char *text) {
    script_close(&script);
    lines_from_memory(&script.lines, "a.input", text, strlen(text));
    ErrorSink sink = error_sink_first(&complaint);
    return script_read_whole(&script, &sink);
}

TEST(a_script_is_ticks_and_buttons_however_it_was_saved) {
    ck_assert(read_script(
        "\xEF\xBB\xBF# walk\r\n27\tLEFT  Up # then\r\n\r\n 0 none\n1: \"attack\", dash"));
    ck_assert_uint_eq(script.steps.count, 3);
    const ScriptStep *steps = script.steps.items;
    ck_assert(steps[0].ticks == 27 && steps[0].buttons == (BUTTON_LEFT | BUTTON_UP));
    ck_assert(steps[1].ticks == 0 && steps[1].buttons == 0);
    ck_assert(steps[2].ticks == 1 && steps[2].buttons == (BUTTON_ATTACK | BUTTON_DASH));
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
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert(!read_script(cases[i][0]));
        ASSERT_CONTAINS(complaint.message, cases[i][1]);
    }
}
