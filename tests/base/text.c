#include "base/text.h"
#include "base/error.h"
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

TEST(an_error_names_its_place_and_holds_no_control_character) {
    Error error;
    error_at(&error, "my\033.ini", 12, "bad %s", "\n");
    ck_assert_str_eq(error.message, "my?.ini:12: bad ?");
    ck_assert_str_eq(error.file, "my?.ini");
    ck_assert_int_eq(error.line, 12);
    ck_assert_str_eq(error.cause, "bad ?");
}
