// What a last screen says was earned, and what it suggests next.
#include "ui/ending/earnings.h"

#include "support/rules_text.h"
#include "support/test.h"
#include "ui/ending/next_goal.h"

// Of its own, so that the journey's may be retuned.
#define PARRY "text = Parry\nwithin = streak\ncount = parries\nat_least = 10\nlimit = wounds\n"
static const char deeds[] =
    "[game]\nbase = journey\ndrop = deeds\n[deed near]\n" PARRY
    "[deed clean cut]\nlabel = Clean Cut\n" PARRY "[deed speared]\nweapon = spear\n" PARRY
    "[deed rooms]\ntext = Win unhurt\nwithin = win\nlimit = wounds\n";
enum { NEAR, CLEAN_CUT, SPEARED, ROOMS };

static Profile profile;
static Tally tally;

static Standing lose_in(int wave) {
    static Rules *rules;
    rules = rules ? rules : rules_from_text(deeds);
    strcpy(rules->game.name, "journey");
    return (Standing){rules, rules, &profile, {.counts = true}, &tally, .wave = wave};
}

static void expect_goal(const Standing *standing, const char *start) {
    const Words goal = words_for_next_goal(standing);
    ck_assert_msg(strncmp(goal.text, start, strlen(start)) == 0, "%s", goal.text);
}

TEST(a_newcomers_goal_is_the_first_boss_that_they_have_not_beaten) {
    Standing standing = lose_in(3);
    tally.deeds.seats[0].best[NEAR] = 9;
    expect_goal(&standing, "Next: beat the boss of room 5, 2 rooms further on.");
    standing.wave = 5;
    expect_goal(&standing, "Next: beat the boss of room 5.");
    profile_add(&profile, "met journey abbot");
    expect_goal(&standing, "Next: near (9 of 10). Parry");
    standing.tally = NULL;
    expect_goal(&standing, "Next: beat the boss of room 15, 10 rooms further on.");
    standing.earned.counts = false;
    ck_assert_int_eq(words_for_next_goal(&standing).text[0], '\0');
}

TEST(the_goal_is_the_nearest_deed_that_is_still_to_do_with_that_seat_and_weapon) {
    Standing standing = lose_in(12);
    uint16_t *best = tally.deeds.seats[1].best;
    standing.seat = 1;
    best[NEAR] = 8, best[CLEAN_CUT] = 6, best[SPEARED] = 9, best[ROOMS] = 11;
    expect_goal(&standing, "Next: Clean Cut (6 of 10), for Iai. Parry");
    profile_add_deed(&profile, "journey", "clean cut");
    expect_goal(&standing, "Next: near (8 of 10).");
    best[NEAR] = 4;
    expect_goal(&standing, "Next: rooms (11 of 20 rooms). Win unhurt");
}

TEST(with_no_deed_near_the_goal_is_a_rank_and_at_last_there_is_none) {
    Standing standing = lose_in(2);
    profile_add_win(&profile, "journey", "easy", "spear");
    expect_goal(&standing, "Next: win at normal.");
    profile_add_win(&profile, "journey", "dan2", "spear");
    expect_goal(&standing, "Next: win at dan3.");
    profile_add_win(&profile, "journey", "dan10", "spear");
    expect_goal(&standing, "Next: Clean Cut, for Iai.");
    for (int id = 0; id < standing.rules->deed_count; id++)
        profile_add_deed(&profile, "journey", standing.rules->deeds[id].name);
    expect_goal(&standing, "Next: win at normal with the katana.");
    profile_add_win(&profile, "journey", "dan10", "katana");
    ck_assert_int_eq(words_for_next_goal(&standing).text[0], '\0');
}

static void expect_rows(const Standing *standing, bool is_brief, const char *wanted) {
    Menu menu = {0};
    char rows[1024] = "";
    menu_add_earnings(&menu, standing, is_brief);
    for (int i = 0; i < menu.count; i++) {
        text_add_item(rows, sizeof rows, "|", menu.rows[i].label);
        text_add_item(rows, sizeof rows, ": ", menu.rows[i].value);
    }
    ck_assert_str_eq(rows, wanted);
}

TEST(earnings_name_the_rank_the_best_each_deed_and_its_school) {
    Standing standing = lose_in(20);
    expect_rows(&standing, true, "");
    standing.earned = (Earned){true, true, .deeds = 1 << NEAR | 1 << CLEAN_CUT};
    profile_add_win(&profile, "journey", "normal", "katana");
    expect_rows(&standing, true,
                "NEW BEST: normal, with the katana|NEW DEEDS: near, Clean Cut|"
                "NEW SCHOOL: Iai, a new way with the katana");
    standing.earned = (Earned){true, true, .deeds = 1 << NEAR};
    profile_add_win(&profile, "journey", "hard", "katana");
    expect_rows(&standing, false, "FIRST WIN: normal, with the katana|NEW DEED: near. Parry");
}

TEST(only_the_first_win_at_a_new_height_opens_a_rank) {
    Standing standing = lose_in(20);
    Rules played = *standing.today;
    played.difficulty_count = 3;
    standing.rules = &played;
    standing.earned.is_first_win = true;
    strcpy(played.difficulty.name, "dan4");
    profile_add_win(&profile, "journey", "dan4", "katana");
    expect_rows(&standing, true, "NEW RANK: dan5 is open|NEW BEST: dan4, with the katana");
    tally.deeds.seats[0].best[NEAR] = 9;
    expect_goal(&standing, "Next: win at dan5.");
    profile_add_win(&profile, "journey", "dan4", "spear");
    expect_rows(&standing, true, "NEW BEST: dan4, with the katana");
    strcpy(played.difficulty.name, "dan10");
    profile_add_win(&profile, "journey", "dan10", "katana");
    expect_rows(&standing, true, "NEW BEST: dan10, with the katana");
}
