// Deeds as a section of the rules.
#include <stdlib.h>

#include "store/rules/value.h"
#include "support/rules_text.h"
#include "support/test.h"

#define JOURNEY "[game]\nbase = journey\n"

TEST(deeds_are_outside_every_digest) {
    for (int seats = 1; seats <= 2; seats++)
        ck_assert(rules_text_digest(JOURNEY "drop = deeds\n", seats) ==
                  rules_text_digest(JOURNEY "[deed clean cut]\nat_least = 9\n[deed new]\n", seats));
}

// Stored rules leave out the ranks that were not played.
TEST(stored_rules_keep_their_deeds_at_any_difficulty) {
    Rules *rules = rules_from_text_at("dan5", JOURNEY);
    char *text = rules_to_text(rules);
    Rules *stored = rules_from_text_at("dan5", text);
    ck_assert(rules->deed_count > 0 && stored->deed_count == rules->deed_count);
    ck_assert_mem_eq(stored->deeds, rules->deeds, (size_t)rules->deed_count * sizeof *rules->deeds);
    free(text);
    rules_free(rules);
    rules_free(stored);
}

static bool has_deed(const char *text, const char *deed) {
    Rules *rules = rules_from_text_at("hard", text);
    const bool has = rules_find_section(rules, SECTION_DEED, deed, &(int){0}, &(Error){0});
    rules_free(rules);
    return has;
}

TEST(a_deed_goes_when_it_is_dropped_or_its_weapon_is) {
    ck_assert(!has_deed(JOURNEY "drop = deeds\n", "the long road"));
    ck_assert(!has_deed(JOURNEY "drop = weapons, upgrades\n[weapon katana]\n", "clean cut"));
    ck_assert(has_deed(JOURNEY "drop = weapons, upgrades\n", "the long road"));
    ck_assert(has_deed(JOURNEY "drop = schools, waves\n", "clean cut"));
    ck_assert(!has_deed("[game]\nbase = duel\n", "clean cut"));
    ck_assert(!has_deed("[game]\nbase = dojo\n", "clean cut"));
}

TEST(a_deed_that_nobody_could_do_is_refused) {
    static const char *const cases[][2] = {
        {"within = streak\nlimit = wounds", ":4: [deed a]: a streak needs a \"count\""},
        {"within = swing", ":4: [deed a]: a swing needs a \"count\""},
        {"count = cuts\nlimit = cuts, wounds\nat_least = 3\nat_most = 2", ":5: [deed a]: all that"},
        {"within = streak\ncount = cuts\nlimit = cuts\nat_most = 2", ":6: [deed a]: all that"},
        {"count = parrys", "parries"},
        {"weapon = katanna", "did you mean \"katana\""},
        {"difficulty = dan3", "hard"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[256];
        Complaints complaints = {0};
        snprintf(text, sizeof text, JOURNEY "[deed a]\n%s\n", cases[i][0]);
        ck_assert(!rules_try(text, strlen(text), &complaints));
        ck_assert_int_eq(complaints.count, 1);
        ASSERT_CONTAINS(complaints.text, cases[i][1]);
    }
}
