#include "term/plain.h"

#include "support/test.h"

static void assert_spelt(const char *short_form, const char *expected) {
    Bytes out = {0};
    for (; *short_form; short_form++)
        plain_push(&out, *short_form);
    bytes_push(&out, '\0');
    ck_assert_str_eq(out.items, expected);
    bytes_fini(&out);
}

TEST(repeats_and_scrolls_are_spelt_out) {
    assert_spelt("+-\033[11b+", "+------------+");
    assert_spelt("\033[9;1H\033[2S\033[H\033[2T", "\033[9;1H\n\n\033[H\033M\033M");
}

TEST(text_and_other_sequences_pass_unchanged) {
    const char *text = "b [3b 12S\033[3CT\033[38;5;33mb\033[1;2T";
    assert_spelt(text, text);
}
