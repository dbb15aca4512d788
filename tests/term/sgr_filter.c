#include "term/output/sgr_filter.h"

#include "support/test.h"

static void assert_tidied(const char *raw, const char *expected) {
    Bytes out = {0};
    sgr_filter_run(&(SgrFilter){PLAIN_PEN, PLAIN_PEN}, raw, &out);
    bytes_push(&out, '\0');
    ck_assert_str_eq(out.items, expected);
    bytes_fini(&out);
}

TEST(repeats_and_scrolls_are_spelt_out) {
    assert_tidied("+-\033[11b+", "+------------+");
    assert_tidied("\033[9;1H\033[2S\033[H\033[2T", "\033[9;1H\n\n\033[H\033M\033M");
}

TEST(text_and_other_sequences_pass_unchanged) {
    const char *text = "b [3b 12S\033[3Cц\033M\033[?7l\b\r\033[K";
    assert_tidied(text, text);
}

TEST(a_change_of_style_does_not_restate_the_colour) {
    assert_tidied("\033[38;5;37mo\033(B\033[0;1;7m\033[38;5;37m@\033[0;10m\017\033[38;5;37mo",
                  "\033[38;5;37mo\033[1;7m@\033[22;27mo");
}

TEST(a_blank_needs_no_pen_but_for_reverse_video) {
    assert_tidied("\033[31ma\033[39m\033[m \033[31mb\033[39;49m", "\033[31ma b");
    assert_tidied("\033[7m \033[m \033[7ma\033[m\033[K", "\033[7m \033[0m \033[7ma\033[0m\033[K");
}

TEST(each_colour_is_sent_only_when_it_changes) {
    assert_tidied("\033[38;5;208m\033[48;5;31ma\033[38;5;208m\033[263}b\033[65567{\033[263}c",
                  "\033[38;5;208;48;5;31ma\033[48;2;0;1;7mb\033[38;2;1;0;31mc");
    assert_tidied("\033[1;91;104ma\033[49mb\033[38:5:100;44mc",
                  "\033[1;38;5;9;48;5;12ma\033[49mb\033[38;5;100;44mc");
}

TEST(blanks_and_erasing_get_their_background_but_a_move_does_not) {
    assert_tidied("\033[31;44m \033[45m\033[2C\033[46m\033[3X\033[m\033[K",
                  "\033[44m \033[2C\033[46m\033[3X\033[0m\033[K");
}

TEST(the_shorthand_for_a_colour_is_spelt_out) {
    assert_tidied("\033[7{\033[0}a\033[8{\033[255}b", "\033[37;40ma\033[38;5;8;48;5;255mb");
    assert_tidied("\033[256{\033[16777215}a\033[680969{b",
                  "\033[38;2;0;1;0;48;2;255;255;255ma\033[38;2;10;100;9mb");
}

TEST(without_colour_a_style_ends_by_a_reset) {
    assert_tidied("\033[0;1;7ma\033[0;1mb", "\033[1;7ma\033[0;1mb");
}
