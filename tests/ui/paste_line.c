// The line to paste. test_paste.py gives such lines to real shells.
#include "ui/ending/paste_line.h"

#include "base/shell.h"
#include "match/record.h"
#include "store/recording/reader.h"
#include "support/home.h"
#include "support/test.h"

static void begin(Match *match, MatchPlan plan) {
    plan.setup.scale = int_max(plan.setup.scale, 1);
    ck_assert(match_open(match, &plan, &(ErrorSink){0}));
    ck_assert(match_begin_recording(match, false, &(Error){0}));
}

// As if it had been resumed or joined, so that only its recording is known.
static void reopen(Match *match) {
    Recording copy;
    ck_assert(recording_copy(&copy, &match->recording, 0, &(Error){0}));
    match_close(match);
    ck_assert(match_open_recording(match, &copy, &(Error){0}));
}

static void expect(const Match *match, bool is_guest, const char *wanted) {
    char *line = paste_line_of(match, &match->plan, is_guest);
    ck_assert_pstr_eq(line, wanted);
    free(line);
}

static Path write_own_rules(const char *name) {
    static const char text[] = "[game]\nbase = arena\n";
    Path path;
    home_make();
    const char *home = getenv("XDG_STATE_HOME");
    ck_assert(home && setenv("XDG_CONFIG_HOME", home, true) == 0);
    ck_assert(path_in(&path, FOLDER_CONFIG, name, &(Error){0}));
    write_file(&path, text, strlen(text));
    return path;
}

TEST(a_word_that_could_not_be_copied_from_a_terminal_is_refused) {
    static const char *const words[] = {"a\nb", "a\rb", "a\tb",     "\033[2J",
                                        "\177", "\xff", "\xc2\x9b", "\xe2\x80\xa8"};
    Bytes command = {0};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        ck_assert(!shell_add_word(&command, words[i]));
    ck_assert_uint_eq(command.count, 0);
}

TEST(a_resumed_game_of_built_in_rules_has_the_line_that_it_began_with) {
    static const char wanted[] =
        "kirimai play --rules journey --seed 4294967295 --weapon spear,knives --difficulty hard "
        "--assist parry --assist harm --seats 2 --scale 2 --wave 3 --upgrade long_blade\n";
    Match match;
    begin(&match, (MatchPlan){.rules = "Journey",
                              .layers.difficulty = "HARD",
                              .assists = 3,
                              .setup = {UINT32_MAX, .scale = 2, .seats = 2, .first_wave = 3},
                              .seats = {{.weapon = "spear"}, {.weapon = "knives"}},
                              .upgrades = {(const char *[]){"long_blade"}, 1}});
    expect(&match, false, wanted);
    reopen(&match);
    expect(&match, true, wanted);
    match_close(&match);
}

TEST(a_game_that_no_command_would_start_has_no_line) {
    Match match;
    begin(&match, (MatchPlan){.rules = "duel"});
    expect(&match, false,
           "kirimai play --rules duel --seed 0 --weapon katana,katana --difficulty normal --seats "
           "2\n");
    match.recording.header.tuning = 0;
    expect(&match, false, NULL);
    match_close(&match);

    begin(&match, (MatchPlan){.rules = "arena", .setup.revision = FIRST_REVISION});
    expect(&match, false, NULL);
    match_close(&match);

    begin(&match,
          (MatchPlan){.rules = "arena", .layers.sets = {(const char *[]){"game.width=400"}, 1}});
    expect(&match, false,
           "kirimai play --rules arena --seed 0 --difficulty normal --assist none "
           "--set 'game.width=400'\n");
    reopen(&match);
    expect(&match, false, NULL);
    match_close(&match);
}

TEST(a_guest_is_given_the_name_of_a_mod_and_never_its_path) {
    const Path path = write_own_rules("pit.ini");
    Match match;
    begin(&match, (MatchPlan){.rules = "pit"});
    expect(&match, true, "kirimai play --rules pit --seed 0 --difficulty normal --assist none\n");
    match.plan.rules = path.text;
    expect(&match, true, NULL);
    match.plan.rules = "/dev/null";
    expect(&match, false, NULL);
    match_close(&match);
}

TEST(a_file_that_hides_built_in_rules_goes_by_its_path) {
    const Path path = write_own_rules("journey.ini");
    Match match;
    begin(&match, (MatchPlan){.rules = "journey"});
    char *line = paste_line_of(&match, &match.plan, false);
    ck_assert_ptr_nonnull(strstr(line, path.text));
    free(line);
    expect(&match, true, NULL);
    match_close(&match);
}

TEST(the_latest_five_lines_are_kept_and_each_only_once) {
    char *lines = NULL;
    for (const char *game = "abcdefgdd"; *game; game++) {
        char *more = paste_lines_with(lines, (const char[]){*game, '\n', '\0'});
        free(lines);
        lines = more;
    }
    ck_assert_str_eq(lines, "c\ne\nf\ng\nd\n");
    free(lines);
}
