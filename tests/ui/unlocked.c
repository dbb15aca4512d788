// What menus offer of the built-in games and of mods.
#include "ui/unlocked.h"

#include "store/rules/reader.h"
#include "support/rules_text.h"
#include "support/test.h"

static Rules *journey(void) {
    Error error;
    ErrorSink sink = error_sink_first(&error);
    return rules_load("journey", &sink);
}

static const char *names_in(const Unlocked *unlocked, const Rules *rules) {
    static char names[MAX_WEAPONS * NAME_SIZE];
    names[0] = '\0';
    for (int i = 0; i < unlocked->weapon_count; i++)
        text_add_item(names, sizeof names, " ", rules->weapons[unlocked->weapons[i]].name);
    return names;
}

static const char *rank_for(const Unlocked *unlocked, const Rules *rules, const char *name) {
    return rules->difficulties[unlocked_rank_named(unlocked, rules, name)].name;
}

TEST(an_earned_school_follows_its_weapon_and_turning_passes_over_the_rest) {
    Rules *rules = journey();
    Profile profile = {0};
    Unlocked unlocked = unlocked_in(&profile, rules, false);
    ck_assert_str_eq(names_in(&unlocked, rules), "katana spear knives greatsword");
    ck_assert_int_eq(unlocked_weapon_named(&unlocked, rules, "naginata"), 0);
    profile_add_deed(&profile, "journey", "out of reach");
    unlocked = unlocked_in(&profile, rules, false);
    ck_assert_str_eq(names_in(&unlocked, rules), "katana spear naginata knives greatsword");
    const int naginata = unlocked_weapon_named(&unlocked, rules, "naginata");
    ck_assert_str_eq(rules->weapons[unlocked_weapon_after(&unlocked, naginata, 1)].name, "knives");
    ck_assert_str_eq(rules->weapons[unlocked_weapon_after(&unlocked, 0, -1)].name, "greatsword");
    profile_fini(&profile);
    rules_free(rules);
}

TEST(a_locked_rank_gives_way_to_the_highest_open_one_and_an_unknown_one_to_the_default) {
    Rules *rules = journey();
    Profile profile = {0};
    profile_add_win(&profile, "journey", "dan1", "spear");
    const Unlocked unlocked = unlocked_in(&profile, rules, false);
    ck_assert_str_eq(rank_for(&unlocked, rules, "dan1"), "dan1");
    ck_assert_str_eq(rank_for(&unlocked, rules, "dan3"), "dan2");
    ck_assert_str_eq(rank_for(&unlocked, rules, "wild"), "normal");
    profile_fini(&profile);
    rules_free(rules);
}

TEST(a_mod_offers_everything_once_even_with_a_school_before_its_weapon) {
    Rules *rules = rules_from_text("[game]\nbase = journey\n[weapon whip]\n"
                                   "[weapon kusari]\nschool_of = whip\n");
    const Unlocked unlocked = unlocked_in(&(Profile){0}, rules, true);
    ck_assert_str_eq(names_in(&unlocked, rules), "katana iai nito spear staff naginata knives "
                                                 "kunai greatsword maul nodachi whip kusari");
    ck_assert_int_eq(unlocked.rank_count, rules->difficulty_count);
    rules_free(rules);
}
