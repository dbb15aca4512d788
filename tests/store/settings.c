#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "store/settings/reader.h"
#include "store/settings/writer.h"
#include "support/home.h"
#include "support/test.h"

static char errors[4096];
static Path path;
static Error error;

static void given_file(const char *text) {
    home_make();
    path = home_path("s.ini");
    if (text)
        home_write("s.ini", text);
}

static void assert_file_is(const char *expected) {
    char *content = read_file(&path);
    ck_assert_str_eq(content, expected);
    free(content);
}

static void collect(void *context, const Error *found) {
    (void)context;
    snprintf(errors + strlen(errors), sizeof errors - strlen(errors), "%s\n", found->message);
}

static Settings load(void) {
    Settings settings;
    ErrorSink sink = {.report = collect};
    errors[0] = '\0';
    ck_assert(settings_load(&settings, &path, &sink) == (errors[0] == '\0'));
    return settings;
}

TEST(a_key_that_the_file_binds_is_not_taken_by_guard) {
    given_file("[game]\nlook = plain\nlatency = 150\n[keys]\ndash = e\nattack = Space, g\n");
    const Settings settings = load();
    ck_assert_str_eq(errors, "");
    ck_assert(settings.look == LOOK_CHOICE_PLAIN && settings.latency == 150 && settings.watchable);
    ck_assert_int_eq(bindings_action(&settings.bindings, key_press('e')), ACTION_DASH);
    ck_assert_int_eq(bindings_action(&settings.bindings, key_press('g')), ACTION_ATTACK);
    ck_assert_int_eq(bindings_count(&settings.bindings, ACTION_GUARD), 0);
}

TEST(a_key_with_a_separate_accent_is_refused_for_that) {
    given_file("[keys]\ndash = e\u0301\n");
    load();
    ASSERT_CONTAINS(errors, "a separate accent");
}

TEST(a_file_changes_only_what_it_names) {
    given_file("\xEF\xBB\xBF[Game]\r\nSpeed: 80\r\nauto_pause = no\r\n[keys]\r\nattack = J, Comma");
    const Settings settings = load();
    ck_assert_str_eq(errors, "");
    ck_assert(settings.speed == 80 && !settings.auto_pause && settings.max_rate == RATE_AUTO);
    ck_assert_str_eq(bindings_list(&settings.bindings, ACTION_ATTACK).text, "j, Comma");
    ck_assert_str_eq(bindings_list(&settings.bindings, ACTION_DOWN).text, "Down, s, 2");
}

TEST(every_mistake_is_named_with_its_line) {
    given_file("speed = 90\n[game]\nsped = 1\nspeed = 7\nglyphs = block\nglyphs = ascii\noops\n"
               "[keys]\nup = p\nleft = z\nright = z\ndash = Shift\nstop = #\n[sound]\nloud = 1\n");
    load();
    const char *const expected[] = {":1: \"speed\" belongs under [game]",
                                    ":3: unknown key \"sped\"; did you mean \"speed\"?",
                                    ":4: speed: 7 is out of range",
                                    ":5: glyphs: \"block\" is not one of",
                                    ":6: \"glyphs\" was already given on line 5",
                                    ":7: expected",
                                    ":9: up: p is kept",
                                    ":11: right: z is already a key of \"left\", on line 10",
                                    ":12: dash: \"Shift\" is not a key",
                                    ":13: stop: there is no key",
                                    ":14: unknown section"};
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        ASSERT_CONTAINS(errors, expected[i]);
}

TEST(saving_keeps_comments_order_and_line_endings) {
    given_file("# “mine”\r\n[game]\r\n  Speed =\t\"90\"  ; was 100\r\n\r\n; keys\r\n[keys]\r\n"
               "dash = '#' # odd");
    const Settings before = load();
    Settings after = before;
    after.speed = 70;
    after.glyphs = GLYPHS_BLOCKS;
    bindings_add(&after.bindings, ACTION_DASH, 'x');
    ck_assert(settings_save(&path, &before, &after, &error));
    assert_file_is("# “mine”\r\n[game]\r\n  Speed =\t70  ; was 100\r\nglyphs = blocks\r\n\r\n"
                   "; keys\r\n[keys]\r\ndash = x, Hash # odd\r\nstop = 5\r\n");
}

TEST(saving_leaves_out_what_came_from_the_command_line) {
    given_file(NULL);
    Settings before = load();
    before.colours = COLOURS_NEVER;
    Settings after = before;
    after.effects = DETAIL_LOW;
    ck_assert(settings_save(&path, &before, &after, &error));
    assert_file_is("[game]\neffects = low\n");
}

TEST(a_bad_file_is_never_overwritten) {
    const char *bad = "[game]\nspeed = fast\n";
    given_file(bad);
    Settings before = settings_default(), after = before;
    after.speed = 60;
    ck_assert(!settings_save(&path, &before, &after, &error));
    ASSERT_CONTAINS(error.message, "s.ini:2: speed");
    assert_file_is(bad);
}

TEST(saving_follows_a_link_and_keeps_the_permissions) {
    given_file("[game]\n");
    const Path link = home_path("link.ini");
    ck_assert(symlink("s.ini", link.text) == 0 && chmod(path.text, 0640) == 0);
    Settings before = load(), after = before;
    after.speed = 60;
    ck_assert(settings_save(&link, &before, &after, &error));
    unlink(link.text);
    struct stat status;
    ck_assert(load().speed == 60 && stat(path.text, &status) == 0);
    ck_assert_uint_eq(status.st_mode & 0777, 0640);
}

TEST(whatever_the_screen_can_set_is_read_back) {
    given_file(NULL);
    Settings settings = load();
    for (int round = 0; round < 100; round++) {
        const Settings before = settings;
        setting_turn(&all_settings[roll_int(0, SETTING_COUNT - 1)], &settings, roll_int(0, 1));
        const KeyCode code = key_code_of((uint32_t)roll_int(' ', '~'));
        if (!bindings_reserve(code))
            bindings_add(&settings.bindings, (Action)roll_int(0, ACTION_COUNT - 1), code);
        ck_assert_msg(settings_save(&path, &before, &settings, &error), "%s", error.message);
        const Settings loaded = load();
        ck_assert_mem_eq(&loaded, &settings, sizeof settings);
    }
}

TEST(a_name_is_never_a_path) {
    const char *const bad[] = {"",     ".",  "..",       "../ann", "a/b", "/",
                               ".ann", "-x", "a\033[2J", "a\xff",  "a\\b"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        ck_assert_msg(!player_check_name(bad[i], &error), "bad name %zu was taken", i);
    ck_assert(player_check_name("Zoë o.k-2", &error));
}

TEST(a_guest_with_the_hosts_name_does_not_get_the_hosts_files) {
    setenv("XDG_CONFIG_HOME", "/c", 1);
    const Player owner = player_named(NULL, false), guest = player_named(owner.name, true);
    Path found;
    ck_assert(settings_path(&found, &owner, &error));
    ck_assert_str_eq(found.text, "/c/kirimai/settings.ini");
    ck_assert(settings_path(&found, &guest, &error));
    ASSERT_CONTAINS(found.text, "/c/kirimai/players/");
}
