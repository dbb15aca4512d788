#include "store/rules/practice.h"
#include "match/match.h"
#include "store/rules/copy.h"
#include "store/rules/reader.h"
#include "store/rules/stand_ins.h"
#include "store/rules/usage.h"
#include "store/rules/value.h"
#include "support/rules_text.h"
#include "support/test.h"

static Match match;
static Error error;

static int find(const Rules *rules, const char *name) {
    int id;
    REQUIRE(rules_find_section(rules, SECTION_ACTOR, name, &id, &error));
    return id;
}

static const Rules *open_practice(const Rules *rules, int enemy, int phase) {
    const MatchPlan plan = {.setup = {.seed = 1, .scale = 1},
                            .seats = {{.has_bot = true, .bot = BOT_SKILLED}}};
    ErrorSink sink = error_sink_first(&error);
    match_close(&match);
    Rules *own = rules_copy(rules);
    ck_assert(own && practice_lay(own, enemy, phase));
    ck_assert_msg(match_open_with(&match, &plan, own, &sink), "%s: %s", rules->actors[enemy].name,
                  error.message);
    return match.recording.rules;
}

static void expect_win(const char *enemy) {
    while (!match_is_over(&match) && match.game.ticks < 6000)
        REQUIRE(match_tick(&match, (TickInput){0}, &error));
    const Summary summary = game_summary(&match.game);
    ck_assert_msg(summary.outcome == OUTCOME_WON, "%s was not felled", enemy);
    ck_assert_int_eq(summary.score, 0);
    const Counts kills = tally_kills(&match.tally.seats[0], match.recording.rules);
    int place = 0;
    while (place < kills.count && strcmp(kills.items[place].name, enemy) != 0)
        place++;
    // A bomber may fell itself.
    ck_assert_msg(place < kills.count || strcmp(enemy, "bomber") == 0, "%s never came", enemy);
}

// The hero is made so strong that each fight is short.
static void practise_all_of(const char *game, int least) {
    char text[256];
    snprintf(text, sizeof text, "[game]\nbase = %s\n[actor hero]\nhealth = 9000\npower = 40\n",
             game);
    Rules *rules = rules_from_text(text);
    Usage *usage = usage_of(rules);
    int fights = 0;
    for (int id = 0; id < rules->actor_count; id++) {
        if (!usage->is_used[SECTION_ACTOR][id] || !practice_has_enemy(rules, id))
            continue;
        const ActorRules *enemy = &rules->actors[id];
        for (int phase = 0; phase < actor_phase_count(enemy); phase++, fights++) {
            const Rules *practice = open_practice(rules, id, phase);
            const ActorRules *own = &practice->actors[id];
            ck_assert(!practice->game.scored);
            ck_assert_int_eq(actor_phase_count(own), actor_phase_count(enemy) - phase);
            ck_assert_mem_eq(own->attack.phases, &enemy->attack.phases[phase], sizeof(IndexList));
            expect_win(rules->actors[actor_original(id, rules)].name);
        }
    }
    ck_assert_int_ge(fights, least);
    free(usage);
    rules_free(rules);
}

TEST(every_enemy_of_the_journey_opens_in_each_phase_and_can_be_felled) {
    practise_all_of("journey", 40);
}

TEST(so_does_every_enemy_of_the_arena_and_the_battle) {
    practise_all_of("arena", 14);
    practise_all_of("battle", 12);
}

TEST(a_boss_is_fought_on_its_own_ground_with_the_health_of_the_phases_that_are_left) {
    Rules *rules =
        rules_from_text_at("hard", "[game]\nbase = journey\n[actor abbot]\nhealth = 900\n");
    const int abbot = find(rules, "abbot");
    const Rules *practice = open_practice(rules, abbot, 1);
    ck_assert_str_eq(match.game.world.ground.stage->name, "sanctum");
    ck_assert_int_eq(practice->actors[abbot].health.most, 600);
    ck_assert_int_eq(match.game.world.wave.total, 1);
    ck_assert_str_eq(practice->difficulty.name, "hard");
    rules_free(rules);
}

TEST(the_rival_takes_the_weapon_that_is_chosen_for_practice_whichever_it_was_met_with) {
    Rules *rules = rules_from_text("[game]\nbase = journey\n[actor rival]\nhealth = 900\n");
    const Rules *practice = open_practice(rules, find(rules, "rival with spear"), 2);
    ck_assert_str_eq(match.game.world.ground.stage->name, "keep roof");
    const ActorRules *rival =
        actor_against(&practice->actors[practice->waves->spawn.items[0].actor], 2, practice);
    ck_assert_str_eq(rival->name, "rival with knives");
    ck_assert(rival->health.most == 300 && actor_phase_count(rival) == 1);
    rules_free(rules);
}

TEST(only_one_who_cannot_do_harm_has_company_which_is_from_its_own_wave) {
    Rules *rules =
        rules_from_text("[game]\nbase = journey\ndrop = waves\n[wave 1]\nspawn = chaser\n"
                        "[wave 2]\nspawn = monk, drummer, brute\n");
    static const char *const helpers[] = {"monk", "drummer"};
    for (size_t i = 0; i < COUNT_OF(helpers); i++) {
        const SpawnList *spawn = &open_practice(rules, find(rules, helpers[i]), 0)->waves->spawn;
        ck_assert_int_eq(spawn->count, 2);
        ck_assert_int_eq(spawn->items[1].actor, find(rules, "brute"));
    }
    ck_assert_int_eq(open_practice(rules, find(rules, "archer"), 0)->waves->spawn.count, 1);
    rules_free(rules);
}

TEST(a_copy_of_rules_is_the_same_and_outlives_them) {
    Rules *rules =
        rules_from_text("[game]\nbase = journey\n[drawing dot]\nsmall =\n  | stand\n  | @\n");
    char *text = rules_to_text(rules);
    Rules *copy = rules_copy(rules);
    rules_free(rules);
    char *text_again = rules_to_text(copy);
    ck_assert_str_eq(text, text_again);
    free(text);
    free(text_again);
    rules_free(copy);
}

TEST(a_mod_with_no_walls_or_waves_whose_group_chooses_the_side_can_be_practised) {
    Rules *rules =
        rules_from_text("[game]\nbase = arena\ndrop = waves\nwidth = 0\nheight = 0\nhero_x = -900\n"
                        "leads_to = journey\n"
                        "[actor turncoat]\nlike = chaser\nteam = 0\ncounts = no\n"
                        "[group rebels]\nspawn = turncoat\nteam = 3\n");
    ck_assert_str_eq(open_practice(rules, find(rules, "turncoat"), 0)->game.leads_to, "");
    expect_win("turncoat");
    ck_assert(!practice_has_enemy(rules, rules->game.hero) &&
              !practice_has_enemy(rules, find(rules, "arrow")));
    rules_free(rules);
}

TEST(every_room_of_the_journey_to_which_anyone_comes_is_practised_alone_and_unscored) {
    Rules *rules = rules_from_text("[game]\nbase = journey\n[room den]\nspawn = 2 hound\n");
    const MatchPlan plan = {.setup = {.seed = 1, .scale = 1}};
    ErrorSink sink = error_sink_first(&error);
    int fights = 0;
    for (SectionKind kind = SECTION_WAVE; kind <= SECTION_ROOM; kind++) {
        for (int index = 0; index < rules_section_count(rules, kind); index++) {
            if (!practice_has(rules, kind, index))
                continue;
            const char *name = rules_section_name(rules, kind, index);
            Rules *own = rules_copy(rules);
            ck_assert(own && practice_lay_room(own, kind, index));
            match_close(&match);
            ck_assert_msg(match_open_with(&match, &plan, own, &sink), "%s: %s", name,
                          error.message);
            ck_assert(!own->game.scored && rules_last_wave(own) == 1 &&
                      own->waves->stages.count > 0);
            while (match.game.ticks < 200 && !match_is_over(&match))
                REQUIRE(match_tick(&match, (TickInput){0}, &error));
            ck_assert_msg(game_summary(&match.game).fighter_ticks > match.game.ticks,
                          "nobody came to %s", name);
            fights++;
        }
    }
    ck_assert_int_ge(fights, 20);
    ck_assert(practice_has(rules, SECTION_ROOM, rules->room_count - 1));
    ck_assert(!practice_has(rules, SECTION_ROOM, OWN_ROOM));
    rules_free(rules);
}
