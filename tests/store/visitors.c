// Who a visitor is, and what all of them together may take.
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "store/guests/visitor.h"
#include "store/guests/visitor_limits.h"
#include "store/scores/score_file.h"
#include "support/home.h"
#include "support/test.h"

static Visitor visitor;
static Error error;

static void open_host(const char *limits) {
    home_make();
    home_write("visitors.ini", limits);
    setenv("XDG_CONFIG_HOME", home_path("..").text, true);
}

static bool arrive(const char *key) {
    char line[100];
    snprintf(line, sizeof line, "publickey ssh-ed25519 %s\n", key);
    home_write("auth", line);
    setenv("SSH_USER_AUTH", home_path("auth").text, true);
    return visitor_admit(&visitor, &error);
}

static void arrive_as(const char *key, const char *nickname) {
    ck_assert_msg(arrive(key) && visitor_choose_nickname(&visitor, nickname, &error), "%s",
                  error.message);
}

static void last_seen(const char *entry, int days_ago) {
    const struct timespec then = {.tv_sec = time(NULL) - (time_t)days_ago * 24 * 60 * 60};
    REQUIRE(utimensat(AT_FDCWD, home_path(entry).text, (struct timespec[]){then, then}, 0) == 0);
}

TEST(a_nickname_is_asked_once_for_each_key) {
    open_host("");
    ck_assert(arrive("AAAA") && !visitor.nickname[0]);
    ck_assert(visitor_choose_nickname(&visitor, "Ann", &error));
    ck_assert(arrive("AAAAB") && !visitor.nickname[0]);
    ck_assert(arrive("AAAA"));
    ck_assert_str_eq(visitor.nickname, "Ann");
}

TEST(one_key_gets_one_nickname_from_two_connections) {
    open_host("");
    ck_assert(arrive("AAAA"));
    Visitor second = visitor;
    ck_assert(visitor_choose_nickname(&visitor, "ann", &error));
    ck_assert(visitor_choose_nickname(&second, "bea", &error));
    ck_assert_str_eq(second.nickname, "ann");
}

TEST(a_login_without_a_key_is_refused) {
    open_host("");
    unsetenv("SSH_USER_AUTH");
    ck_assert(!visitor_admit(&visitor, &error));
    ASSERT_CONTAINS(error.message, "ExposeAuthInfo");
    home_write("auth", "password\n");
    setenv("SSH_USER_AUTH", home_path("auth").text, true);
    ck_assert(!visitor_admit(&visitor, &error));
}

TEST(a_nickname_cannot_pass_for_another) {
    static const char *const taken[] = {"William",  "wi11iam", "WILLIAM", "vvilliarn",
                                        "will_iam", "b0b",     "B0T",     "admin"};
    static const char *const malformed[] = {
        "", "x", "../ann", ".lock", "a b", "-ann", "W\xd1\x96lliam", "a\x1b[2J", "thirteen-long"};
    open_host("");
    home_write("players/bob/settings.ini", "");
    arrive_as("AAAA", "William");
    ck_assert(arrive("BBBB"));
    for (size_t i = 0; i < COUNT_OF(taken); i++) {
        ck_assert_msg(!visitor_choose_nickname(&visitor, taken[i], &error), "%s", taken[i]);
        ASSERT_CONTAINS(error.message, "is taken");
    }
    for (size_t i = 0; i < COUNT_OF(malformed); i++) {
        ck_assert(!visitor_choose_nickname(&visitor, malformed[i], &error));
        ASSERT_CONTAINS(error.message, "a nickname is");
    }
    ck_assert(visitor_choose_nickname(&visitor, "Will", &error));
}

static bool another_process_is_admitted(void) {
    int status;
    const pid_t child = fork();
    if (child == 0)
        _exit(arrive("BBBB") ? 0 : strstr(error.message, "this host is full") ? 1 : 2);
    REQUIRE(waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) < 2);
    return WEXITSTATUS(status) == 0;
}

TEST(a_full_host_says_so) {
    open_host("[visitors]\r\nGames = 1\r\n");
    ck_assert(another_process_is_admitted());
    ck_assert(arrive("AAAA"));
    ck_assert(!another_process_is_admitted());
}

TEST(the_disk_must_have_room_for_all_who_are_connected) {
    open_host("disk = 280\n");
    ck_assert(arrive("AAAA") && another_process_is_admitted());
    home_write("players/ann/big", "");
    REQUIRE(truncate(home_path("players/ann/big").text, 10 << 20) == 0);
    ck_assert(!another_process_is_admitted());
}

TEST(a_full_register_still_lets_old_visitors_in) {
    open_host("nicknames = 1\n");
    arrive_as("AAAA", "ann");
    ck_assert(!another_process_is_admitted());
    ck_assert(arrive("AAAA"));
}

#if defined(__linux__) && !defined(HAS_ADDRESS_SANITIZER)
TEST(a_visitors_memory_is_bounded) {
    open_host("games = 2\nmemory = 128\n");
    ck_assert(arrive("AAAA"));
    void *volatile within = malloc(8 << 20), *volatile past = malloc(32 << 20);
    ck_assert(within && !past);
    free(within);
    free(past);
}

static void add_scores(int first, int count) {
    FILE *file = fopen(home_path("scores").text, "a");
    REQUIRE(file);
    for (int id = first; id < first + count; id++)
        fprintf(file,
                "2026-12-25T08:00:00Z\tbob\tno\ta\tno\t%016x\teasy\t1\t1\tno\t100\tlost\t1\t0"
                "\t60\t%016x\n",
                0, id);
    fclose(file);
}

TEST(a_visitor_reads_scores_that_take_most_of_the_memory_and_adds_to_more_than_fit) {
    enum { MOST = (20 << 20) / sizeof(ScoreEntry) };
    const ScoreEntry entry = {.header = {.id = UINT64_MAX, .setup.scale = 1, .speed = 1},
                              .ending.at = time_text_now()};
    Scores scores;
    open_host("games = 2\nmemory = 112\n");
    ck_assert(arrive("AAAA"));
    add_scores(1, MOST);
    ck_assert(scores_load(&scores, &error, &error) && scores.count == MOST);
    scores_fini(&scores);
    add_scores(1 + MOST, MOST);
    ck_assert(!scores_load(&scores, &error, &error));
    scores_fini(&scores);
    ck_assert(scores_add(&scores, &entry, true, &error));
    scores_fini(&scores);
}
#endif

#define RUN "/runs/00000000000000a1.rec"

TEST(old_visitors_expire_and_guests_do_not) {
    open_host("days = 10\n");
    arrive_as("AAAA", "ann");
    arrive_as("BBBB", "bea");
    home_write("players/ann+visitor" RUN, "");
    home_write("players/ann+visitor" RUN ".damaged-1", "");
    home_write("players/bea+visitor" RUN, "");
    home_write("players/guest" RUN, "");
    last_seen("visitors/ann", 11);
    last_seen("visitors/bea", 9);
    last_seen("players/guest", 100);
    ck_assert(arrive("CCCC") && !home_has("players/ann+visitor") && !home_has("visitors/ann"));
    ck_assert(home_has("players/bea+visitor" RUN) && home_has("players/guest" RUN));
    arrive_as("CCCC", "ann");
    ck_assert(arrive("AAAA") && !visitor.nickname[0]);
}

TEST(a_profile_with_nothing_earned_outlives_expiry_until_another_takes_the_name) {
    open_host("");
    arrive_as("AAAA", "ann");
    home_write("players/ann+visitor" RUN, "");
    home_write("players/ann+visitor/profile", "");
    home_write("players/ann+visitor/profile.lock", "");
    last_seen("visitors/ann", 31);
    ck_assert(arrive("CCCC") && !home_has("players/ann+visitor" RUN));
    ck_assert(home_has("players/ann+visitor/profile") && home_has("visitors/ann"));
    arrive_as("CCCC", "ann");
    ck_assert(!home_has("players/ann+visitor/profile"));
}

TEST(what_a_visitor_has_earned_outlives_expiry_and_keeps_the_name_for_the_key) {
    static const char *const files[][2] = {
        {"players/ann+visitor/history", "kirimai history 1\n"},
        {"players/ann+visitor/profile", "kirimai profile 1\ndeed journey clean cut\n"}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        open_host("");
        arrive_as("AAAA", "ann");
        home_write("players/ann+visitor" RUN, "");
        home_write(files[i][0], files[i][1]);
        last_seen("visitors/ann", 31);
        ck_assert(arrive("CCCC") && !home_has("players/ann+visitor" RUN));
        ck_assert(!visitor_choose_nickname(&visitor, "ann", &error));
        ck_assert(arrive("AAAA") && home_has(files[i][0]));
        ck_assert_str_eq(visitor.nickname, "ann");
    }
}

TEST(expired_visitors_keep_a_quarter_of_the_disk_and_the_longest_absent_go_first) {
    static const char *const files[][4] = {
        {"AAAA", "ann", "visitors/ann", "players/ann+visitor/history"},
        {"BBBB", "bea", "visitors/bea", "players/bea+visitor/history"},
        {"CCCC", "cy", "visitors/cy", "players/cy+visitor/history"},
        {"DDDD", "di", "visitors/di", "players/di+visitor/history"}};
    static const int days[] = {40, 90, 50, 5};
    open_host("disk = 400\n");
    for (size_t i = 0; i < COUNT_OF(files); i++)
        arrive_as(files[i][0], files[i][1]);
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        home_write(files[i][3], "");
        REQUIRE(truncate(home_path(files[i][3]).text, 40 << 20) == 0);
        last_seen(files[i][2], days[i]);
    }
    ck_assert(arrive("EEEE"));
    for (size_t i = 0; i < COUNT_OF(files); i++)
        ck_assert(home_has(files[i][3]) == (i != 1) && home_has(files[i][2]) == (i != 1));
}

TEST(a_name_in_any_seat_of_a_score_stays_reserved) {
    ScoreEntry duel = {
        .header = {.id = 1, .player = "cy", .setup = {.scale = 1, .seats = 2}, .speed = 1},
        .ending = {.at = time_text_now()},
        .players = "cy, lena"};
    Scores scores;
    open_host("");
    arrive_as("AAAA", "lena");
    home_write("players/lena+visitor" RUN, "");
    REQUIRE(scores_add(&scores, &duel, true, &error));
    scores_fini(&scores);
    last_seen("visitors/lena", 31);
    ck_assert(arrive("BBBB") && !home_has("players/lena+visitor"));
    ck_assert(!visitor_choose_nickname(&visitor, "1ena", &error));
    ck_assert(!visitor_choose_nickname(&visitor, "cy", &error));
    ck_assert(arrive("AAAA"));
    ck_assert_str_eq(visitor.nickname, "lena");
}

TEST(limits_that_an_older_release_read_as_utf_16_still_hold) {
    static const char old[] = "\xFF\xFEg\0a\0m\0e\0s\0=\0"
                              "7\0\n\0";
    VisitorLimits limits;
    open_host("");
    const Path path = home_path("visitors.ini");
    write_file(&path, old, sizeof old - 1);
    ck_assert_msg(visitor_limits_load(&limits, &error), "%s", error.message);
    ck_assert(limits.games == 7 && home_has("visitors.ini.original-1"));
    home_write("visitors.ini", "games = \xE9\n");
    last_seen("visitors.ini", -1);
    ck_assert(!arrive("AAAA"));
    ASSERT_CONTAINS(error.message, "-t UTF-8 <'visitors.ini'");
}

TEST(a_mistake_in_the_limits_is_named) {
    static const char *const mistakes[][2] = {
        {"\ngame = 3\n", "visitors.ini:2: there is no key \"game\"; did you mean \"games\"?"},
        {"days = soon\n", "visitors.ini:1: "},
        {"games = 1000\n", "need a memory of at least 32000"}};
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        open_host(mistakes[i][0]);
        ck_assert(!arrive("AAAA"));
        ASSERT_CONTAINS(error.message, mistakes[i][1]);
    }
}
