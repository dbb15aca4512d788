// Wins and places in words.
#include "ui/wording.h"

#include "store/rules/reader.h"
#include "support/test.h"

TEST(each_weapon_is_listed_with_its_best_rank_and_the_highest_comes_first) {
    Error error;
    ErrorSink sink = error_sink_first(&error);
    Rules *rules = rules_load("journey", &sink);
    Profile profile = {0};
    const Words none = words_for_best_wins(&profile, rules);
    ck_assert_str_eq(none.text, "");
    profile_add_win(&profile, "journey", "dan10", "knives");
    profile_add_win(&profile, "journey", "dan2", "knives");
    profile_add_win(&profile, "journey", "easy", "katana");
    profile_add_win(&profile, "arena", "hard", "spear");
    const Words best = words_for_best_wins(&profile, rules);
    ck_assert_str_eq(best.text, "knives on dan10, katana on easy");
    profile_fini(&profile);
    rules_free(rules);
}

TEST(an_ordinal_ends_as_it_is_spoken) {
    static const size_t numbers[] = {1, 2, 3, 4, 10, 11, 12, 13, 21, 102, 113};
    Words all = {""};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        words_add_item(&all, words_for_ordinal(numbers[i]).text);
    ck_assert_str_eq(all.text, "1st, 2nd, 3rd, 4th, 10th, 11th, 12th, 13th, 21st, 102nd, 113th");
}

TEST(a_run_with_a_long_name_still_says_how_far_it_has_come) {
    RunSummary run = {.header = {.rules = "journey", .difficulty = "normal", .built_in = true},
                      .wave = 14,
                      .wave_noun = "room",
                      .ticks = INT64_C(700) * TICKS_PER_SECOND};
    const Words plain = words_for_run(&run, 52);
    ck_assert_str_eq(plain.text, "journey, normal, room 14, at 11:40");
    strcpy(run.header.mods, "the-first-long-mod+another-long-mod");
    const Words modded = words_for_run(&run, 52);
    ck_assert_str_eq(modded.text, "journey+the-first-long..., normal, room 14, at 11:40");
    const Words narrow = words_for_run(&run, 30);
    ck_assert_str_eq(narrow.text, "journey..., normal, room 14...");
}
