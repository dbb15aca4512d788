#include "match/plan.h"

#include "support/test.h"

TEST(only_built_in_rules_with_nothing_over_them_are_unmodded) {
    const char *set = "game.wave_heal=1";
    ck_assert(!match_plan_is_modded(&(MatchPlan){.rules = "journey", .layers.difficulty = "dan3"}));
    ck_assert(match_plan_is_modded(&(MatchPlan){.rules = "journey", .layers.sets = {&set, 1}}));
    ck_assert(match_plan_is_modded(&(MatchPlan){.rules = "./journey"}));
    ck_assert(match_plan_is_modded(&(MatchPlan){0}));
}
