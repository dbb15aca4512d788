// Bases, mods, difficulties and --set, laid over each other.
#include <stdlib.h>
#include <unistd.h>

#include "store/recording/recording.h"
#include "store/rules/reader.h"
#include "store/rules/value.h"
#include "support/rules_text.h"
#include "support/test.h"

#define WOLVES                                                                                     \
    "[game]\nbase = arena\n[wave 1]\nspawn = wolf, cub\n"                                          \
    "[actor wolf]\nlike = chaser\nspeed = 2\nhealth = 3\n[actor cub]\nlike = wolf\n"
#define RANKS                                                                                      \
    WOLVES "[difficulty first]\nlike = hard\nactor wolf.speed = *2\nwave 1.at_once = 9\n"          \
           "[difficulty second]\nlike = first\nenemy_health = 3\nactor wolf.speed = +1\n"          \
           "Actor Cub . health = -1\ngame.hero_x = -5\ngame.hint = \"run; now\"\n"                 \
           "upgrade fleet.speed = *3\n"
#define FLEET "[upgrade fleet]\nspeed = *2\n"

static Complaints complaints;

static float wolf_speed(const char *text, Layers layers) {
    Rules *rules = rules_laid(text, layers);
    const float speed = rules_actor_named(rules, "wolf")->motion.speed;
    ck_assert(rules_actor_named(rules, "cub")->motion.speed == speed);
    rules_free(rules);
    return speed;
}

TEST(a_difficulty_of_any_name_changes_any_key_after_those_that_it_is_like) {
    Rules *rules = rules_laid(RANKS FLEET, (Layers){.difficulty = "Second"});
    ck_assert_str_eq(rules->difficulty.name, "second");
    ck_assert(rules->difficulty.enemy_health == 3 && rules->difficulty.hero_health == 0.8F);
    ck_assert(rules_actor_named(rules, "wolf")->motion.speed == 5);
    ck_assert_int_eq(rules_actor_named(rules, "wolf")->health.most, 3);
    ck_assert_int_eq(rules_actor_named(rules, "cub")->health.most, 2);
    ck_assert(rules->waves[0].at_once == 9 && rules->game.hero_x == -5);
    ck_assert_str_eq(rules->game.hint, "run; now");
    rules_free(rules);
    ck_assert(wolf_speed(RANKS FLEET, (Layers){.difficulty = "first"}) == 4);
    ck_assert(wolf_speed(RANKS FLEET, (Layers){0}) == 2);
}

static void write_mod(char *path, const char *text) {
    const int fd = mkstemp(path);
    ck_assert(write(fd, text, strlen(text)) > 0 && close(fd) == 0);
}

TEST(mods_a_difficulty_and_sets_are_laid_in_that_order) {
    char slow[] = "/tmp/kirimai-mod-XXXXXX", quick[] = "/tmp/kirimai-mod-XXXXXX";
    write_mod(slow, "[actor wolf]\nspeed = 1\n[difficulty second]\nactor wolf.speed = +7\n");
    write_mod(quick, "[actor wolf]\nspeed = 10\n");
    const char *const mods[] = {slow, quick, slow};
    const char *const sets[] = {"actor wolf.speed=*0.5", "actor wolf.speed=+3"};
    const float speeds[] = {
        wolf_speed(RANKS FLEET, (Layers){.mods = {mods, 2}}),
        wolf_speed(RANKS FLEET, (Layers){.mods = {mods + 1, 2}}),
        wolf_speed(RANKS FLEET, (Layers){{mods, 2}, "second", {sets, 0}}),
        wolf_speed(RANKS FLEET, (Layers){{mods, 2}, "second", {sets, 1}}),
        wolf_speed(RANKS FLEET, (Layers){{mods, 2}, "second", {sets, 2}}),
    };
    unlink(slow);
    unlink(quick);
    ck_assert_mem_eq(speeds, ((const float[]){10, 1, 27, 13.5F, 3}), sizeof speeds);
}

TEST(a_dropped_section_takes_its_changes_with_it) {
    char mod[] = "/tmp/kirimai-mod-XXXXXX";
    write_mod(mod, "[game]\ndrop = upgrades\n");
    const float speed =
        wolf_speed(RANKS FLEET, (Layers){{(const char *[]){mod}, 1}, .difficulty = "second"});
    unlink(mod);
    ck_assert(speed == 5);
}

#define PACK                                                                                       \
    WOLVES "[difficulty first]\nlabel = Fangs\ntext = Wolves bite\n"                               \
           "actor wolf.attack = raise, paw, +\n"                                                   \
           "actor wolf.triggers = +howl\n"                                                         \
           "[difficulty second]\nlike = first\nactor cub.attack = brace, +\n[trigger howl]\n"

static void expect_attacks(const char *text, const char *name, const char *expected) {
    Rules *rules = rules_laid(text, (Layers){.difficulty = "second"});
    const ActorRules *actor = rules_actor_named(rules, name);
    char names[512] = "";
    for (int i = 0; i < actor->attack.phases[0].count; i++)
        text_add_item(names, sizeof names, " ",
                      rules->animations[actor->attack.phases[0].items[i]].name);
    ck_assert_str_eq(names, expected);
    ck_assert(actor->triggers.count == 1);
    rules_free(rules);
}

TEST(a_difficulty_adds_to_the_list_that_an_actor_inherits) {
    expect_attacks(PACK "[actor chaser]\nattack = draw\n", "wolf", "raise paw draw");
    expect_attacks(PACK "[actor chaser]\nattack = draw\n", "cub", "brace raise paw draw");
    expect_attacks(PACK, "cub", "brace raise paw");
}

TEST(a_difficultys_label_and_text_are_its_own_and_in_no_digest) {
    Rules *first = rules_laid(PACK, (Layers){.difficulty = "first"});
    Rules *second = rules_laid(PACK, (Layers){.difficulty = "second"});
    ck_assert_str_eq(first->difficulty.label, "Fangs");
    ck_assert_str_eq(first->difficulty.text, "Wolves bite");
    ck_assert(!*second->difficulty.label && !*second->difficulty.text);
    rules_free(first);
    rules_free(second);
    Rules *bare = rules_laid(WOLVES, (Layers){0});
    Rules *worded =
        rules_laid(WOLVES "[difficulty normal]\nlabel = Fair\ntext = As it is\n", (Layers){0});
    for (int seats = 1; seats <= 2; seats++) {
        uint64_t one, other;
        Error error;
        REQUIRE(rules_digest(&one, bare, &(Setup){.seats = seats}, &error) &&
                rules_digest(&other, worded, &(Setup){.seats = seats}, &error));
        ck_assert(one == other);
    }
    rules_free(bare);
    rules_free(worded);
}

TEST(dropped_difficulties_take_their_changes_with_them_and_the_usual_three_keep_theirs) {
    static const char mod[] = "[game]\nbase = journey\ndrop = difficulties\n[difficulty dan3]\n";
    Rules *own = rules_laid(mod, (Layers){.difficulty = "dan3"});
    Rules *hard = rules_laid(mod, (Layers){.difficulty = "hard"});
    ck_assert(own->difficulty_count == USUAL_DIFFICULTIES + 1 && !*own->difficulty.label);
    int spring;
    Error error;
    REQUIRE(rules_find_section(own, SECTION_DOOR, "spring", &spring, &error));
    ck_assert_int_eq(own->doors[spring].heal, hard->doors[spring].heal);
    ck_assert(hard->game.wave_heal == 0 && hard->difficulty.hero_health == 0.55F);
    rules_free(own);
    rules_free(hard);
}

static char *text_at(const char *difficulty, const char *text) {
    Rules *rules = rules_from_text_at(difficulty, text);
    char *written = rules_to_text(rules);
    rules_free(rules);
    return written;
}

static void expect_same_game(const char *difficulty, const char *text, const char *other) {
    char *a = text_at(difficulty, text), *b = text_at(difficulty, other);
    ck_assert_msg(strcmp(a, b) == 0, "they differ at %s", difficulty);
    free(a);
    free(b);
}

TEST(a_game_is_stored_as_the_result_and_without_other_difficulties) {
    char *stored = text_at("second", RANKS FLEET);
    ck_assert(!strstr(stored, "wolf.speed") && !strstr(stored, "[difficulty first]"));
    expect_same_game("second", RANKS FLEET, stored);
    expect_same_game("hard", RANKS FLEET, WOLVES FLEET);
    free(stored);
}

static Rules *examine(const char *text, RulesRequest request, Error *first) {
    Lines lines;
    ErrorSink sink = error_sink_first(first);
    lines_from_memory(&lines, "test.ini", text, strlen(text));
    request.follow_base = true;
    request.warnings = &sink;
    return rules_read_as(&lines, &request, &sink);
}

TEST(resolved_rules_give_the_same_game_at_every_difficulty) {
    char *text = NULL;
    size_t size;
    Error warning;
    FILE *out = open_memstream(&text, &size);
    Rules *rules = examine(RANKS FLEET, (RulesRequest){.resolved = out}, &warning);
    fclose(out);
    ck_assert_int_eq(rules->difficulty_count, 5);
    for (int i = 0; i < rules->difficulty_count; i++)
        expect_same_game(rules->difficulties[i].name, RANKS FLEET, text);
    rules_free(rules);
    free(text);
}

TEST(the_check_goes_through_every_difficulty) {
    static const char *const cases[][2] = {
        {"actor wolff.speed = 1", ":12: the rules have no [actor wolff]; did you mean \"wolf\"?"},
        {"actor wolf.sped = 1", ":12: unknown key \"sped\" in [actor wolf]"},
        {"radius = 1", "name the section too"},
        {"actor wolf.speed = 500", ":12: \"speed\" in [actor wolf]: 500 is out of range"},
        {"actor wolf.speed = *x", ":12: \"speed\" in [actor wolf]: \"x\" is not a number"},
        {"actor wolf.speed = 1\nactor wolf.speed = 2", ":13: the key \"speed\" is repeated"},
        {"game.base = duel", ":12: only a file"},
        {"like = odd", "builds on itself"},
        {"actor wolf.health = 0", ":4: [wave 1]: [actor wolf] has no health, so it cannot die and "
                                  "the wave cannot end (at the difficulty odd)"},
        {"[actor bear]\nlike = wolf", ":12: warning: [actor bear] is never used"},
        {"actor wolf.pierces = yes", ":12: warning: [actor wolf]: \"pierces\" does nothing"},
        {"wave 1.spawn = cub, bear\n[actor bear]\nlike = wolf", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[512];
        Error first;
        snprintf(text, sizeof text, WOLVES "[difficulty odd]\n%s\n", cases[i][0]);
        rules_free(examine(text, (RulesRequest){0}, &first));
        if (cases[i][1])
            ASSERT_CONTAINS(first.message, cases[i][1]);
        else
            ck_assert_str_eq(first.message, "");
    }
}

TEST(a_slip_in_the_name_of_a_usual_difficulty_is_warned_of) {
    Error first;
    rules_free(examine(WOLVES "[difficulty hrad]\nenemy_speed = 2\n", (RulesRequest){0}, &first));
    ASSERT_CONTAINS(first.message, ":11: warning: [difficulty hrad] is a new one; did you mean");
    rules_free(examine(WOLVES "[difficulty hard2]\nlike = hard\n[difficulty harder]\n",
                       (RulesRequest){0}, &first));
    ck_assert_str_eq(first.message, "");
}

TEST(an_unknown_difficulty_is_refused_with_those_that_there_are) {
    const char *text = RANKS FLEET;
    ck_assert(!rules_try_with(text, strlen(text), &(Layers){.difficulty = "frist"}, &complaints));
    ASSERT_CONTAINS(complaints.text, "easy, normal, hard, first, second; did you mean \"first\"?");
}
