#include <locale.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/text.h"
#include "support/test.h"

TEST(every_character_survives_encoding_and_decoding) {
    for (uint32_t character = 1; character <= 0x10FFFF;
         character += character == 0xD7FF ? 0x801 : 1) {
        char bytes[UTF8_MAX + 1] = {0};
        const char *next = bytes;
        const size_t count = utf8_encode(character, bytes);
        REQUIRE(utf8_next(&next) == character && next == bytes + count);
    }
}

TEST(control_characters_and_broken_bytes_become_question_marks) {
    char out[32];
    text_copy_printable(out, sizeof out, "a\033[2J\xC2\x9B\xFF\xC0\x80\xC3\xA9");
    ck_assert_str_eq(out, "a?[2J????\xC3\xA9");
}

TEST(a_copy_is_never_cut_inside_a_character) {
    char out[3];
    text_copy_printable(out, sizeof out, "a\xC3\xA9");
    ck_assert_str_eq(out, "a");
}

TEST(an_unsigned_number_is_digits_within_its_limit) {
    uint64_t number = 0;
    ck_assert(text_to_unsigned("4294967295", UINT32_MAX, &number) && number == UINT32_MAX);
    const char *bad[] = {"", "-1", "+1", " 1", "1x", "4294967296", "99999999999999999999999"};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        ck_assert_msg(!text_to_unsigned(bad[i], UINT32_MAX, &number), "%s", bad[i]);
}

TEST(the_nearest_name_is_suggested) {
    const char *const words[] = {"speed", "health", "reach", NULL};
    const Suggestion dropped = suggestion_among(words, "helth"),
                     swapped = suggestion_among(words, "raech");
    ASSERT_CONTAINS(dropped.advice, "\"health\"");
    ASSERT_CONTAINS(swapped.advice, "\"reach\"");
}

TEST(only_a_close_name_is_suggested) {
    const char *const words[] = {"base", "name", "x", "hero_x", "attack_speed", "health", NULL};
    const char *const cases[][2] = {{"lives", ""},
                                    {"hp", ""},
                                    {"q", ""},
                                    {"", ""},
                                    {"damage", ""},
                                    {"bsae", "base"},
                                    {"hero-x", "hero_x"},
                                    {"speed", "attack_speed"},
                                    {"max_health", "health"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const Suggestion nearest = suggestion_among(words, cases[i][0]);
        ASSERT_CONTAINS(nearest.advice, cases[i][1]);
        ck_assert(!nearest.advice[0] == !cases[i][1][0]);
    }
}

TEST(widths_follow_the_locale_however_it_is_spelt) {
    const char *const names[] = {"C.UTF-8", "xx_XX.utf-8", "xx.UTF8@euro", "UTF-8", "C"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        setlocale(LC_CTYPE, "C");
        setenv("LC_ALL", names[i], true);
        const bool is_utf8 = strcmp(names[i], "C") != 0;
        ck_assert(text_use_locale() == is_utf8);
        ck_assert_int_eq(text_width("山田山e\u0301\033"), is_utf8 ? 8 : 6);
    }
}

TEST(lines_break_by_cells) {
    ck_assert_ptr_nonnull(setlocale(LC_CTYPE, "C.UTF-8"));
    const char *text = "山田 山田山";
    const char *const lines[] = {"山田", "山田", "山"};
    for (size_t i = 0; i < 3; i++) {
        char line[32];
        text_take_line(&text, 5, line, sizeof line);
        ck_assert_str_eq(line, lines[i]);
    }
    setlocale(LC_CTYPE, "C");
}

TEST(an_error_names_its_place_and_holds_no_control_character) {
    Error error;
    error_at(&error, "my\033.ini", 12, "bad %s", "\n");
    ck_assert_str_eq(error.message, "my?.ini:12: bad ?");
    ck_assert_str_eq(error.file, "my?.ini");
    ck_assert_int_eq(error.line, 12);
    ck_assert_str_eq(error.cause, "bad ?");
}
