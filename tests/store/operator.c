// Fingerprints, the names that nobody may take, and what forgetting a visitor does to the scores.
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "store/guests/nickname.h"
#include "store/guests/visitor.h"
#include "store/host/fingerprint.h"
#include "store/host/forget.h"
#include "store/host/logins.h"
#include "store/runs/archive.h"
#include "store/scores/score_file.h"
#include "support/home.h"
#include "support/test.h"

static Error error;

TEST(a_fingerprint_is_what_ssh_keygen_prints) {
    ck_assert_str_eq(
        fingerprint_of("AAAAC3NzaC1lZDI1NTE5AAAAIHfM0npJV22IPiBJzVkT2qT/ritRpDIzXO/UVMj1wWRR").text,
        "SHA256:Lyu+2z14ReDIcO6mIzE90ipDS/7Hx6lqpXK9iIuv4vY");
    ck_assert_str_eq(
        fingerprint_of("AAAAE2VjZHNhLXNoYTItbmlzdHAyNTYAAAAIbmlzdHAyNTYAAABBBB7ozgiY0IA30eJGSJ"
                       "5QsqRMNpwjBQ9vQ4otPjHRU/w1vi8zfDRwefS0KKE1EOg+nOnuLsQJ4TUBKFjh6B4BWqk=")
            .text,
        "SHA256:/XTZ5no+tMJX3mlJfbksswfMBNErk2Yu72oPF8nAIuQ");
}

static void open_host(void) {
    home_make();
    setenv("XDG_CONFIG_HOME", home_path("..").text, true);
}

TEST(a_nickname_cannot_pass_for_a_label) {
    static const char *const labels[] = {
        "P2",    "p4",     "P-1",      "Pl",    "PZ",      "P10",    "bot",    "bot2",
        "B0T_3", "botl",   "bot07",    "Seat2", "player",  "Guest1", "a-bot",  "Y0U",
        "gone",  "away",   "script",   "none",  "PARRY",   "Dash",   "BROKEN", "H0st",
        "admin", "novice", "Operator", "Score", "NEW_BEST"};
    static const char *const names[] = {"Pat",    "P2x",  "Botan", "robot2",
                                        "Seaton", "Ann2", "42",    "Ghost"};
    Visitor visitor = {.key = "ssh-ed25519 AAAA"};
    open_host();
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        ck_assert_msg(!visitor_choose_nickname(&visitor, labels[i], &error), "%s", labels[i]);
        ASSERT_CONTAINS(error.message, "a word that the game shows");
    }
    for (size_t i = 0; i < COUNT_OF(names); i++)
        ck_assert_msg(!nickname_is_label(names[i]), "%s", names[i]);
}

static void enrol(const char *nickname) {
    Visitor visitor = {0};
    snprintf(visitor.key, sizeof visitor.key, "ssh-ed25519 %s", nickname);
    REQUIRE(visitor_choose_nickname(&visitor, nickname, &error));
}

// A duel is won by its first seat.
static void score(uint64_t id, const char *keeper, FolderMark mark, const char *duellists) {
    ScoreEntry entry = {
        .header = {.id = id, .setup = {.scale = 1, .seats = *duellists ? 2 : 0}, .speed = 1},
        .ending = {.at = time_text_now(), .winner = *duellists != '\0'},
        .is_duel = *duellists,
        .mark = mark};
    Scores scores;
    snprintf(entry.header.player, sizeof entry.header.player, "%s", keeper);
    snprintf(entry.players, sizeof entry.players, "%s", duellists);
    REQUIRE(scores_add(&scores, &entry, true, &error));
    scores_fini(&scores);
}

static void describe(const ScoreEntry *entry, void *text) {
    char line[400];
    Path path;
    snprintf(line, sizeof line, "%d %s [%s]%s", (int)entry->header.id, entry->header.player,
             entry->players, archive_find(entry, &path) ? " kept" : "");
    text_add_item(text, 1000, "; ", line);
}

static void assert_scores(const char *expected) {
    char text[1000] = "";
    REQUIRE(scores_each(describe, text, &error));
    ck_assert_str_eq(text, expected);
}

TEST(forgetting_leaves_others_their_games_their_wins_and_their_recordings) {
    Forgotten gone;
    open_host();
    enrol("ann");
    enrol("bob");
    score(1, "ann", MARK_VISITOR, "");
    score(2, "ann", MARK_NONE, ""); // a guest's
    score(3, "ann", MARK_VISITOR, "bob, ann");
    score(4, "ann", MARK_VISITOR, "ann, bob");
    score(5, "ann", MARK_VISITOR, "ann, (bot)");
    score(6, "ann", MARK_VISITOR, "ann@guest, ann");
    home_write("players/bob+visitor/recordings/0000000000000003.rec", "");
    home_write("players/ann/recordings/0000000000000006.rec", "");
    home_write("players/ann+visitor/profile", "");
    ck_assert_msg(visitor_forget("ann", &gone, &error), "%s", error.message);
    ck_assert(gone.scores == 2 && gone.seats == 3 && !home_has("players/ann+visitor") &&
              !home_has("visitors/ann"));
    assert_scores("2 ann []; 3 bob [bob, (gone)] kept; 4 (gone) [(gone), bob]; 6 ann [ann@guest, "
                  "(gone)] kept");

    Scores scores;
    DuelTable duels = {0};
    REQUIRE(scores_load(&scores, &error, &error) && scores_tally_duels(&scores, &duels));
    ck_assert(duels.count == 2 && strcmp(duels.items[1].player, "bob") == 0);
    ck_assert(duels.items[1].wins == 1 && duels.items[1].losses == 1);
    duel_table_fini(&duels);
    scores_fini(&scores);
    ck_assert(visitor_forget("bob", &gone, &error));
    assert_scores("2 ann []; 6 ann [ann@guest, (gone)] kept");
}

#define OLD_SCORE(player, id)                                                                      \
    "2026-12-25T08:00:00Z\t" player                                                                \
    "\tno\ta\tno\t0000000000000000\teasy\t1\t1\tno\t100\tlost\t1\t0\t60\t000000000000000" id "\n"

TEST(a_forgotten_score_does_not_come_back_from_a_file_of_1_1) {
    Forgotten gone;
    open_host();
    home_write("visitors/ann", "publickey ssh-ed25519 AAAA\n");
    home_write("scores", OLD_SCORE("ann", "1") OLD_SCORE("gil", "2"));
    ck_assert(visitor_forget("ann", &gone, &error));
    score(3, "gil", MARK_NONE, "");
    assert_scores("2 gil []; 3 gil []");
}

TEST(what_a_visitor_shared_with_a_guest_under_1_1_is_not_forgotten) {
    Forgotten gone;
    open_host();
    home_write("visitors/ann", "publickey ssh-ed25519 AAAA\n");
    home_write("scores", OLD_SCORE("ann", "1"));
    home_write("players/ann/profile", "");
    home_write("players/ann+guest/profile", "");
    ck_assert(visitor_forget("ann", &gone, &error) && gone.shared_folders);
    ck_assert(home_has("players/ann/profile") && !home_has("visitors/ann"));
    assert_scores("1 ann []");
}

TEST(a_visitor_who_is_just_arriving_is_not_forgotten) {
    Forgotten gone;
    int link[2];
    char byte = 0;
    open_host();
    enrol("ann");
    REQUIRE(socketpair(AF_UNIX, SOCK_STREAM, 0, link) == 0);
    const pid_t session = fork();
    close(link[session == 0]);
    if (session == 0) {
        OwnLogin own = login_open(&(Caller){.key = fingerprint_of("ann")}, LOGIN_VISITOR);
        login_begin(&own);
        _exit(write(link[0], &byte, 1) != 1 || read(link[0], &byte, 1) != 0);
    }
    REQUIRE(read(link[1], &byte, 1) == 1);
    ck_assert(!visitor_forget("ann", &gone, &error) && home_has("visitors/ann"));
    close(link[1]);
    waitpid(session, NULL, 0);
    ck_assert(visitor_forget("ann", &gone, &error));
}

TEST(forgetting_follows_no_link) {
    Forgotten gone;
    open_host();
    enrol("ann");
    home_write("elsewhere/file", "");
    home_write("players/ann+visitor/profile", "");
    REQUIRE(symlink(home_path("elsewhere").text, home_path("players/ann+visitor/runs").text) == 0);
    ck_assert(visitor_forget("ann", &gone, &error) && home_has("elsewhere/file"));
}
