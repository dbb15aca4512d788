#include "match/answer.h"
#include "match/match.h"
#include "store/rules/practice.h"
#include "store/rules/reader.h"
#include "store/rules/source.h"
#include "store/rules/usage.h"
#include "support/rules_text.h"
#include "support/test.h"

static Match match;
static Error error;

static void open_match(Rules *rules) {
    const MatchPlan plan = {.setup = {.seed = 1, .scale = 1}};
    match_close(&match);
    REQUIRE(match_open_with(&match, &plan, rules, &(ErrorSink){0}));
}

// For a hero who stands still among these sections.
static const char *answer_in(const char *base, const char *sections) {
    char text[2048];
    snprintf(text, sizeof text, "[game]\nbase = %s\ndrop = waves\n[actor hero]\nhealth = 1\n%s",
             base, sections);
    open_match(rules_from_text(text));
    while (!match_is_over(&match) && match.game.ticks < 3000)
        REQUIRE(match_tick(&match, (TickInput){0}, &error));
    ck_assert_int_eq(game_summary(&match.game).outcome, OUTCOME_LOST);
    const World *world = &match.game.world;
    return answer_to(match.tally.seats[0].last_wound, world_hero_rules(world, 0), world->rules);
}

static const char *maker(void) {
    return match.recording.rules->actors[match.tally.seats[0].last_wound.maker].name;
}

TEST(every_enemy_and_hazard_of_the_built_in_games_has_an_answer) {
    int checked = 0;
    for (const BuiltInRules *built_in = built_in_rules; built_in->name; built_in++) {
        Rules *rules = rules_load(built_in->name, &(ErrorSink){0});
        Usage *usage = usage_of(rules);
        const bool can_be_lost =
            rules->game.scored && rules->actors[rules->game.hero].health.most > 0;
        for (int id = 1; can_be_lost && id < rules->actor_count; id++) {
            const ActorRules *actor = &rules->actors[id];
            const bool is_hazard = actor->type == TYPE_SHOT && actor->touch.hurts == HURTS_EVERYONE;
            if (!usage->is_used[SECTION_ACTOR][id] || !(practice_has_enemy(rules, id) || is_hazard))
                continue;
            ck_assert_msg(*actor->look.answer, "%s in %s", actor->name, built_in->name);
            checked++;
        }
        ck_assert(!can_be_lost || rules->stage_count == 0 || *rules->game.fall_answer);
        ck_assert(!rules_are_versus(rules) || *rules->game.ring_answer);
        free(usage);
        rules_free(rules);
    }
    ck_assert_int_gt(checked, 40);
}

TEST(a_shot_has_the_answer_of_its_maker_even_once_that_is_dead) {
    const char *answer =
        answer_in("arena", "[actor mayfly]\nlike = archer\nmove = stand\nlifetime = 1\n"
                           "on_death = egg\nanswer = Swat it.\n"
                           "[actor egg]\nlike = archer\n[wave 1]\nspawn = mayfly\n");
    ck_assert_str_eq(answer, "Swat it.");
    ck_assert_str_eq(maker(), "mayfly");
}

TEST(the_same_arrow_is_answered_by_who_shot_it) {
    ASSERT_CONTAINS(answer_in("journey", "[wave 1]\nspawn = archer\n"), "the archer");
    ASSERT_CONTAINS(answer_in("journey", "[actor huntress]\nattack = nock_three\n"
                                         "[wave 1]\nspawn = huntress\n"),
                    "her arrows");
    ck_assert_str_eq(maker(), "huntress");
}

TEST(a_summons_keeps_an_answer_of_its_own) {
    ASSERT_CONTAINS(answer_in("arena", "[actor ogre]\nattack = call\n[wave 1]\nspawn = ogre\n"),
                    "Its body hurts");
    ck_assert_str_eq(maker(), "ogre");
}

TEST(a_fall_is_the_doing_of_whoever_threw_the_hero) {
    const char *answer = answer_in(
        "journey", "[difficulty normal]\nhero_health = 2\n[actor bully]\nlike = chaser\n"
                   "[animation grab]\nknockback = 120\n"
                   "[stage ledge]\nrow_1 = \"~~~~~~~~~......\"\nrow_2 = \"~~~~~~~~~@.....\"\n"
                   "row_3 = \"~~~~~~~~~......\"\n[wave 1]\nstages = ledge\nspawn = bully\n");
    ASSERT_CONTAINS(answer, "floor behind you");
    ck_assert_str_eq(maker(), "bully");
}

TEST(an_enemy_without_an_answer_gets_one_from_its_blow_and_the_heros_moves) {
    static const struct {
        const char *base, *like, *words;
    } cases[] = {{"journey", "spearman", "Guard at the cue"},
                 {"journey", "charger", "No block stops that heavy blow"},
                 {"journey", "brute", "No guard stops that blow"},
                 {"journey", "archer", "or parry at the cue to send it back"},
                 {"arena", "chaser", "swing before it reaches you, and keep your distance"},
                 {"arena", "duellist", "Dash or step out of its reach"},
                 {"arena", "archer", "or swing at it to send it back"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char sections[128];
        snprintf(sections, sizeof sections, "[actor wolf]\nlike = %s\n[wave 1]\nspawn = wolf\n",
                 cases[i].like);
        const char *answer = answer_in(cases[i].base, sections);
        ASSERT_CONTAINS(answer, cases[i].words);
    }
}

TEST(answers_change_no_score_table) {
    for (int seats = 1; seats <= 2; seats++)
        ck_assert(rules_text_digest("[game]\nbase = arena\n", seats) ==
                  rules_text_digest("[game]\nbase = arena\nfall_answer = a\nring_answer = b\n"
                                    "[actor chaser]\nanswer = c\n",
                                    seats));
}
