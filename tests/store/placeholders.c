// The numbers in texts, which are taken from keys.
#include <stdio.h>
#include <stdlib.h>

#include "store/rules/assists.h"
#include "store/rules/reader.h"
#include "support/rules_text.h"
#include "support/test.h"

// The text is on line 5.
#define RULES                                                                                      \
    "[game]\nbase = arena\ndrop = upgrades\n[upgrade venom]\ntext = %s\n"                          \
    "triggers = bite\nhealth = -4\nspeed = *0.65\npower = +0.5\nheal_every = 7\nguard = ward\n"    \
    "[trigger bite]\non = hit\nchance = 0.3\nstatus = sick, v1.5\nspawn = 3 arrow, 2 burst\n"      \
    "[status sick]\ntime = 150\nevery = 50\nharm = 2\n[status v1.5]\ntime = 17\n"                  \
    "[animation ward]\nframes = 15\nparry = yes\n[actor arrow]\ntouch = 9\n%s"

static Rules *rules_with(const char *text, const char *more, Layers layers) {
    char file[2048];
    Complaints complaints;
    snprintf(file, sizeof file, RULES, text, more);
    Rules *rules = rules_try_with(file, strlen(file), &layers, &complaints);
    ck_assert_msg(rules, "%s", complaints.text);
    return rules;
}

static void expect_shown(const char *text, const char *shown) {
    Rules *rules = rules_with(text, "", (Layers){0});
    ck_assert_str_eq(rules->upgrades[0].text, shown);
    rules_free(rules);
}

TEST(a_placeholder_reads_a_key_as_a_number_a_percentage_or_seconds) {
    expect_shown("{trigger bite.chance:%} of cuts", "30% of cuts");
    expect_shown("{ Trigger Bite . Chance : N }{heal_every:n}", "0.37");
    expect_shown("{status sick.time:s}, {status v1.5.time:s}", "2.5s, 0.28s");
    expect_shown("{game.choice_time:s} {actor arrow.touch:n}", "10s 9");
}

TEST(a_placeholder_follows_the_keys_that_name_sections) {
    expect_shown("{triggers.chance:%} {triggers.spawn.touch:n} {guard.frames:n}", "30% 9 15");
    expect_shown("{triggers.spawn:n} shots, {triggers.status:n} harm", "5 shots, 6 harm");
    expect_shown("{on_kill.touch:n} {triggers.if_other.time:s} {radius:n}", "0 0s 9");
}

TEST(a_change_to_a_key_reads_with_its_sign) {
    expect_shown("{health:n} {power:%} {speed:%} {speed:n}", "-4 +50% -35% x0.65");
}

// The arena's hero has 10 health, which is 15 on easy and 8 on hard. With 4 less it is 9 and 5.
TEST(a_heros_health_reads_as_the_difficulty_makes_it) {
    const char *const text = "{health:n} {health:more} {actor hound.health:n}",
                      *const hound = "[actor hound]\nhealth = 4\n";
    Rules *easy = rules_with(text, hound, (Layers){.difficulty = "easy"}),
          *hard = rules_with(text, hound, (Layers){.difficulty = "hard"});
    ck_assert_str_eq(easy->upgrades[0].text, "-6 40% less 4");
    ck_assert_str_eq(hard->upgrades[0].text, "-3 40% less 4");
    rules_free(easy);
    rules_free(hard);
}

TEST(a_change_reads_as_more_or_less_than_the_heros_own_however_it_is_written) {
    static const char *const changes[][2] = {
        {"*0.75", "25% less"}, {"-5", "25% less"}, {"15", "25% less"}, {"+30", "150% more"}};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        char more[128];
        snprintf(more, sizeof more,
                 "[actor hero]\nhealth = 20\n[upgrade b]\nlike = venom\nhealth = %s\n",
                 changes[i][0]);
        Rules *rules = rules_with("{health:more}", more, (Layers){0});
        ck_assert_str_eq(rules->upgrades[1].text, changes[i][1]);
        rules_free(rules);
    }
}

TEST(an_improvement_says_which_way_a_change_went_and_never_loses_the_end_of_its_text) {
    static const char more[] =
        "[upgrade b]\nlike = venom\nimproves = venom\nspeed = *1.1\npower = +1\n";
    Rules *rules = rules_with("{speed:more}, {power:more}", more, (Layers){0});
    ck_assert_str_eq(rules->upgrades[1].changes, "10% (was 35% less) more, 100% (was 50%) more");
    rules_free(rules);
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "{power:more} %110s", "the price");
    rules = rules_with(text, more, (Layers){0});
    ASSERT_CONTAINS(rules->upgrades[1].changes, "the price");
    rules_free(rules);
}

TEST(braces_that_name_no_number_are_shown_as_they_were_written) {
    static const char *const texts[] = {"{",
                                        "}{}{",
                                        "{power}",
                                        "{speed: fast}",
                                        "{a.b} :-}",
                                        "{{x}:n}",
                                        "{no such.key:n}",
                                        "{:n}{.:s}{ .:%}",
                                        "{game.:n}",
                                        "{like:n}",
                                        "{label:n} {health.x:n}"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        expect_shown(texts[i], texts[i]);
    expect_shown("{{heal_every:n}}", "{7}");
}

TEST(a_text_follows_every_layer_and_is_written_back_as_it_was_given) {
    const char *const sets[] = {"trigger bite.chance=0.75"};
    Rules *rules = rules_with(
        "{triggers.chance:%} {triggers.status:n} {guard.frames:s}",
        "[difficulty hard]\nstatus sick.harm = *2\n[door inn]\nheal = 8\ntext = Heal {heal:n}\n"
        "[weapon axe]\nreach = 4.5\ntext = Reach {reach:n}\n"
        "[room siege]\nspawn = chaser\ntime = 1200\ntext = Last {time:s}\n",
        (Layers){.difficulty = "hard", .sets = {sets, 1}});
    REQUIRE(rules_assist(rules, ASSIST_PARRY, &(Error){0}));
    char *written = rules_to_text(rules);
    ASSERT_CONTAINS(written, "text = \"Heal {heal:n}\"");
    Rules *again = rules_from_text(written);
    for (const Rules *each = rules; each; each = each == rules ? again : NULL) {
        ck_assert_str_eq(each->upgrades[0].text, "75% 12 0.5s");
        ck_assert_str_eq(each->doors[1].text, "Heal 8");
        ck_assert_str_eq(each->weapons[0].text, "Reach 4.5");
        ck_assert_str_eq(each->rooms[1].text, "Last 20s");
    }
    free(written);
    rules_free(again);
    rules_free(rules);
}

TEST(an_improvement_shares_the_text_and_shows_which_numbers_change) {
    Rules *rules = rules_with("{triggers.chance:%} of cuts do {triggers.status:n}",
                              "[upgrade more]\nlike = venom\nimproves = venom\ntriggers = gnaw\n"
                              "[trigger gnaw]\nlike = bite\nchance = 0.6\n"
                              "[upgrade other]\nimproves = venom\ntext = {health:n}\nhealth = +1\n",
                              (Layers){0});
    ck_assert_str_eq(rules->upgrades[1].text, "60% of cuts do 6");
    ck_assert_str_eq(rules->upgrades[1].changes, "60% (was 30%) of cuts do 6");
    ck_assert_str_eq(rules->upgrades[2].changes, "+1");
    rules_free(rules);
}
