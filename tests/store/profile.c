// The profile's file, and which games add facts to it.
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/profile/facts.h"
#include "store/profile/recall.h"
#include "store/scores/score_file.h"
#include "support/bout.h"
#include "support/home.h"
#include "support/rules_text.h"
#include "support/test.h"

static const Player owner = {.name = "ann", .is_owner = true};
static Profile profile;
static Error error;

static void start_with(const char *text, size_t size) {
    home_make();
    const Path path = home_path("profile");
    write_file(&path, text, size);
    profile_fini(&profile);
    profile_load(&profile, &owner, &error);
}

#define START_WITH(text) start_with(text, sizeof(text) - 1)

static void expect_file(const char *name, const char *expected) {
    const Path path = home_path(name);
    char *text = read_file(&path);
    ck_assert_str_eq(text, expected);
    free(text);
}

static bool save_fact(const char *fact) {
    profile_add(&profile, fact);
    return profile_save(&profile, &owner, &error);
}

TEST(a_profile_from_an_editor_reads_the_same_and_keeps_what_is_unknown) {
    START_WITH("\xEF\xBB\xBF# mine\r\nkirimai profile 1\r\n\r\n  dojo done \r\nrank katana 3");
    ck_assert(!error.message[0] && profile_is_past_dojo(&profile));
    ck_assert(!profile_add(&profile, "dojo done") && !profile_has(&profile, "rank katana"));
    ck_assert(save_fact("met arena brute") && profile_has_met(&profile, "arena", "brute"));
    expect_file("profile",
                "kirimai profile 1\n# mine\ndojo done\nrank katana 3\nmet arena brute\n");
}

TEST(a_profile_of_a_later_format_is_left_alone) {
    START_WITH("kirimai profile 2\ndojo done\n\xFF\n");
    ASSERT_CONTAINS(error.message, "profile: a later release wrote it");
    ck_assert(profile_is_past_dojo(&profile) && !save_fact("a") && profile_has(&profile, "a"));
    expect_file("profile", "kirimai profile 2\ndojo done\n\xFF\n");
}

TEST(a_damaged_profile_is_named_and_kept_and_its_good_lines_stay) {
    char zeros[10000] = "kirimai profile 1\na\n";
    memcpy(zeros + sizeof zeros - sizeof "x\nb", "x\nb\n", sizeof "x\nb");
    start_with(zeros, sizeof zeros);
    ck_assert(error.line == 3 && save_fact("c"));
    expect_file("profile", "kirimai profile 1\na\nb\nc\n");

    START_WITH("kirimai profile 1\na\n\xFF\xFF\nb\n");
    ASSERT_CONTAINS(error.message, "profile:3: ");
    ck_assert(save_fact("c"));
    expect_file("profile", "kirimai profile 1\na\nb\nc\n");
    expect_file("profile.damaged-1", "kirimai profile 1\na\n\xFF\xFF\nb\n");

    START_WITH("dojo done\n");
    ASSERT_CONTAINS(error.message, "profile:1: it does not begin with");
    ck_assert(profile_is_past_dojo(&profile) && save_fact("c"));
    expect_file("profile.damaged-1", "dojo done\n");
}

TEST(a_profile_never_passes_its_limit) {
    static char text[PROFILE_MAX_BYTES + 2] = "kirimai profile 1\n";
    for (size_t at = strlen(text); at < sizeof text; at++)
        text[at] = at % 2 ? '\n' : 'a';
    start_with(text, PROFILE_MAX_BYTES);
    ck_assert(!error.message[0] && !save_fact("b"));
    ASSERT_CONTAINS(error.message, "it is full");
    start_with(text, sizeof text);
    ASSERT_CONTAINS(error.message, "larger than the limit");
    ck_assert(!save_fact("b"));
}

TEST(a_full_disk_loses_nothing_of_a_profile) {
    struct rlimit limit;
    START_WITH("kirimai profile 1\na\n");
    signal(SIGXFSZ, SIG_IGN);
    REQUIRE(getrlimit(RLIMIT_FSIZE, &limit) == 0);
    REQUIRE(setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, limit.rlim_max}) == 0);
    const bool saved = save_fact("b");
    REQUIRE(setrlimit(RLIMIT_FSIZE, &limit) == 0);
    ck_assert(!saved && error.message[0]);
    expect_file("profile", "kirimai profile 1\na\n");
    ck_assert(profile_save(&profile, &owner, &error));
    expect_file("profile", "kirimai profile 1\na\nb\n");
}

TEST(games_that_save_a_profile_at_once_lose_nothing) {
    enum { GAMES = 4, FACTS = 5 };
    START_WITH("");
    for (int game = 0; game < GAMES; game++) {
        if (fork() != 0)
            continue;
        bool saved = save_fact("z");
        for (int i = 0; i < FACTS; i++)
            saved &= save_fact((char[]){(char)('a' + game * FACTS + i), '\0'});
        _exit(!saved);
    }
    for (int game = 0, status; game < GAMES; game++)
        REQUIRE(wait(&status) > 0 && status == 0);
    profile_load(&profile, &owner, &error);
    ck_assert_uint_eq(profile.saved.count, (GAMES * FACTS + 1) * strlen("a\n"));
    for (int i = 0; i < GAMES * FACTS; i++)
        REQUIRE(profile_has(&profile, (char[]){(char)('a' + i), '\0'}));
}

// Returns the wave in which the player came to be past the dojo, or 0.
static int play_as(const char *rules, const char *text) {
    Bout bout;
    int wave = 0;
    profile_fini(&profile);
    bout_begin(&bout, rules_from_text(text), 1);
    Bot bot = {.kind = BOT_SKILLED};
    snprintf(bout.recording.header.rules, NAME_SIZE, "%s", rules);
    while (!wave && !recording_has_ended(&bout.recording)) {
        Buttons buttons;
        REQUIRE(bot_play(&bot, &bout.game.world, &buttons));
        bout_tick(&bout, buttons);
        profile_note_tick(&profile, &bout.game.world);
        wave = profile_is_past_dojo(&profile) ? bout.game.world.wave.number : 0;
    }
    bot_fini(&bot);
    bout_fini(&bout);
    return wave;
}

TEST(one_room_of_any_game_stands_for_the_whole_dojo) {
    ck_assert_int_eq(play_as("dojo", "[game]\nbase = dojo\n"), 8);
    ck_assert_int_eq(play_as("copy.ini", "[game]\nbase = dojo\n"), 8);
    ck_assert_int_eq(play_as("mod.ini", skirmish_rules), 1);
    ck_assert_uint_eq(profile.unsaved.count, strlen("dojo done\n"));
}

static bool is_past_dojo_after(ScoreEntry entry) {
    Scores scores;
    START_WITH("");
    entry.header.id = 1;
    entry.header.speed = entry.header.setup.scale = 1;
    entry.ending.at = time_text_now();
    REQUIRE(scores_add(&scores, &entry, false, &error));
    scores_fini(&scores);
    profile_note_past(&profile, &owner);
    return profile_is_past_dojo(&profile);
}

TEST(only_a_players_own_score_with_a_cleared_room_stands_for_the_dojo) {
    ScoreEntry entry = {.header = {.player = "ann", .rules = "arena"},
                        .ending = {OUTCOME_LOST, .wave = 1},
                        .is_owner = true};
    ck_assert(!is_past_dojo_after(entry) && profile_note_past(&profile, &owner));
    entry.ending.wave = 2;
    ck_assert(is_past_dojo_after(entry));
    entry.is_owner = false;
    strcpy(entry.header.player, "bea");
    ck_assert(!is_past_dojo_after(entry) && !profile_note_past(&profile, &owner));
    entry.header.setup.seats = 2;
    strcpy(entry.players, "bea, ann");
    ck_assert(is_past_dojo_after(entry));
    entry.is_duel = true;
    ck_assert(!is_past_dojo_after(entry));
}

TEST(a_guest_has_no_share_in_the_games_of_a_visitor_of_the_same_name) {
    const Player guest = {
        .name = "bea@guest", .given_name = "bea", .is_guest = true, .mark = MARK_GUEST};
    ScoreEntry entry = {.header = {.player = "cy", .rules = "arena", .setup.seats = 2},
                        .ending = {OUTCOME_LOST, .wave = 2},
                        .players = "cy, bea"};
    ck_assert(!is_past_dojo_after(entry) && !profile_note_past(&profile, &guest));
    strcpy(entry.players, "cy, bea@guest");
    ck_assert(!is_past_dojo_after(entry) && profile_note_past(&profile, &guest));
    ck_assert(profile_is_past_dojo(&profile));
}
