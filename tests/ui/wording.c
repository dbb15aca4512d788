// Scores in words.
#include "ui/wording.h"

#include <stdio.h>

#include "support/rules_text.h"
#include "support/test.h"

static void add_win(Scores *scores, const Rules *rules, const char *weapon,
                    const char *difficulty) {
    ScoreEntry entry = {.header = {.built_in = true, .setup.scale = 1},
                        .ending.outcome = OUTCOME_WON,
                        .is_owner = true};
    snprintf(entry.header.rules, sizeof entry.header.rules, "%s", rules->game.name);
    snprintf(entry.header.weapons, sizeof entry.header.weapons, "%s", weapon);
    snprintf(entry.header.difficulty, sizeof entry.header.difficulty, "%s", difficulty);
    scores_push(scores, entry);
}

TEST(each_weapon_is_listed_with_the_whole_name_of_its_hardest_win) {
    Rules *rules =
        rules_from_text("[game]\nbase = journey\n[difficulty far from easy]\nlike = hard\n");
    const Player player = {.is_owner = true};
    Scores scores = {0};
    const Words none = words_for_best_wins(&scores, &player, rules);
    ck_assert_str_eq(none.text, "");
    add_win(&scores, rules, "knives", "far from easy");
    add_win(&scores, rules, "knives", "normal");
    add_win(&scores, rules, "katana", "easy");
    const Words best = words_for_best_wins(&scores, &player, rules);
    ck_assert_str_eq(best.text, "katana on easy, knives on far from easy");
    scores_fini(&scores);
    rules_free(rules);
}
