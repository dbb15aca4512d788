#include <sys/stat.h>
#include <unistd.h>

#include "store/recording/retunings.h"
#include "store/runs/archive.h"
#include "store/scores/score_file.h"
#include "support/bout.h"
#include "support/home.h"
#include "support/rules_text.h"
#include "support/test.h"

static Scores scores;
static Error damage, error;

static ScoreEntry entry_of(const char *player, uint64_t id, int64_t score) {
    ScoreEntry entry = {.header = {.id = id,
                                   .rules = "arena",
                                   .built_in = true,
                                   .difficulty = "easy",
                                   .setup.scale = 1,
                                   .speed = 100},
                        .ending = {.outcome = OUTCOME_LOST, .score = score, .at = time_text_now()}};
    snprintf(entry.header.player, sizeof entry.header.player, "%s", player);
    return entry;
}

static bool add(const char *player, uint64_t id, int64_t score) {
    const ScoreEntry entry = entry_of(player, id, score);
    scores_fini(&scores);
    return scores_add(&scores, &entry, true, &error);
}

static size_t load(void) {
    scores_fini(&scores);
    REQUIRE(scores_load(&scores, &damage, &error));
    return scores.count;
}

TEST(a_damaged_score_file_is_set_aside_and_its_other_lines_are_kept) {
    home_make();
    ck_assert(add("ann", 1, 10) && add("bob", 2, 20) && add("cat", 3, 30) && add("dan", 4, 40));
    const Path path = home_path(SCORES_FILE), aside = home_path(SCORES_FILE ".damaged-1");
    char *text = read_file(&path);
    const size_t size = strlen(text) - 3;
    memset(strstr(text, "bob"), 0, 12);
    write_file(&path, text, size);
    ck_assert_uint_eq(load(), 2);
    ASSERT_CONTAINS(damage.message, SCORES_FILE ":4: ");
    ck_assert(add("eve", 5, 50));
    ck_assert_uint_eq(load(), 3);
    ck_assert_str_eq(damage.message, "");
    ck_assert_str_eq(scores.items[1].header.player, "cat");
    char *kept = read_file(&aside);
    ck_assert_mem_eq(kept, text, size);
    free(kept);
    free(text);

    write_file(&path, "rubbish", 7);
    ck_assert(add("eve", 6, 60) && access(home_path(SCORES_FILE ".damaged-2").text, F_OK) == 0);
}

TEST(a_score_file_of_a_newer_format_is_refused_and_left_alone) {
    static const char newer[] = "kirimai scores 4\nsomething else\n";
    home_make();
    const Path path = home_path(SCORES_FILE);
    write_file(&path, newer, strlen(newer));
    ck_assert(!add("ann", 1, 10));
    ASSERT_CONTAINS(error.message, "needs a newer Kirimai");
    char *text = read_file(&path);
    ck_assert_str_eq(text, newer);
    free(text);
}

TEST(a_guest_has_a_bounded_share_of_the_score_file_and_keeps_the_best) {
    home_make();
    ck_assert(add("bob", 9999, 0));
    const Path path = home_path(SCORES_FILE);
    FILE *file = fopen(path.text, "a");
    ck_assert_ptr_nonnull(file);
    for (int id = 1; id <= GUEST_MAX_SCORES; id++)
        fprintf(file,
                "2026-12-25T08:00:00Z\tann\tno\tarena\tyes\t%016x\teasy\t1\t1\tno\t100\tlost\t1\t%d"
                "\t60\t%016x\n",
                0, id == 1 ? 5000 : id, id);
    fclose(file);
    ck_assert(add("ann", 1001, 1) && add("ann", 1002, 1));
    ck_assert_uint_eq(load(), GUEST_MAX_SCORES + 1);
    ck_assert(scores_find(&scores, 9999) && scores_find(&scores, 1) && scores_find(&scores, 1002));
    ck_assert(!scores_find(&scores, 2) && !scores_find(&scores, 3) && scores_find(&scores, 4));
}

// The owner's score is the oldest and the worst, and the best comes next.
static uint64_t fill_the_file(void) {
    ck_assert(add("ann", UINT64_MAX, 0));
    FILE *file = fopen(home_path(SCORES_FILE).text, "a");
    ck_assert_ptr_nonnull(file);
    int id = 0;
    while (ftell(file) <= SCORES_MAX_BYTES) {
        id++;
        fprintf(file,
                "2026-12-25T08:00:00Z\tbob\t%s\t%031d\tyes\t%016x\teasy\t1\t1\tno\t100\tlost\t1\t%d"
                "\t60\t%016x\n",
                id == 1 ? "yes" : "no", 0, 0, id == 2 ? INT32_MAX : id, id);
    }
    fclose(file);
    return (uint64_t)id;
}

TEST(a_full_score_file_drops_old_scores_but_not_the_owners_or_the_best) {
    home_make();
    const uint64_t newest = fill_the_file();
    ck_assert_msg(add("cat", newest + 1, 0), "%s", error.message);
    struct stat status;
    ck_assert(stat(home_path(SCORES_FILE).text, &status) == 0 &&
              status.st_size <= SCORES_MAX_BYTES);
    ck_assert_uint_eq(load(), newest + 2 - (newest + 1) / 16);
    ck_assert(scores_find(&scores, 1) && scores_find(&scores, 2) && !scores_find(&scores, 3));
    ck_assert(scores_find(&scores, newest) && scores_find(&scores, newest + 1));
}

static ScoreEntry shared_entry(uint64_t id, const char *players, int winner) {
    ScoreEntry entry = entry_of("ann", id, 5);
    entry.header.setup.seats = 2;
    entry.is_duel = winner > 0;
    entry.ending.winner = winner;
    snprintf(entry.players, sizeof entry.players, "%s", players);
    return entry;
}

static void add_entry(ScoreEntry entry) {
    scores_fini(&scores);
    REQUIRE(scores_add(&scores, &entry, true, &error));
}

TEST(games_with_seats_or_weapons_keep_them) {
    home_make();
    ck_assert(add("ann", 1, 10));
    ScoreEntry armed = entry_of("ann", 3, 7);
    strcpy(armed.header.weapons, "spear");
    armed.ending.outcome = OUTCOME_WON;
    add_entry(armed);
    add_entry(shared_entry(2, "ann, (bot)", 0));
    ck_assert_uint_eq(load(), 3);
    const ScoreEntry *shared = scores_find(&scores, 2);
    ck_assert_str_eq(score_players(shared), "ann, (bot)");
    ck_assert_str_eq(score_table_name(&shared->header).text, "arena, easy, 2 seats");
    ck_assert(!score_same_table(&shared->header, &scores_find(&scores, 1)->header));
    const Player ann = {.name = "ann"}, bob = {.name = "bob"};
    ck_assert_str_eq(scores_find(&scores, 3)->header.weapons, "spear");
    ck_assert(score_seat_of(shared, &ann) == 0 && score_seat_of(shared, &bob) == NO_SEAT);
}

static void assert_duels_are(const char *expected) {
    DuelTable table = {0};
    char text[256] = "";
    load();
    ck_assert(scores_tally_duels(&scores, &table));
    for (size_t i = 0; i < table.count; i++)
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s %d-%d;",
                 table.items[i].player, table.items[i].wins, table.items[i].losses);
    duel_table_fini(&table);
    ck_assert_str_eq(text, expected);
}

TEST(duels_count_between_people) {
    home_make();
    ck_assert(add("ann", 9, 10) && add("bob", 10, 10));
    add_entry(shared_entry(1, "ann, bob", 2));
    add_entry(shared_entry(2, "bob, ann", 1));
    add_entry(shared_entry(3, "ann, cat", 1));
    add_entry(shared_entry(4, "ann, (bot)", 1));
    add_entry(shared_entry(5, "ann, (bot)", 2));
    add_entry(shared_entry(6, "ann, ann", 2));
    add_entry(shared_entry(7, "(gone), cat", 2));
    assert_duels_are("bob 2-0;cat 1-1;ann 1-2;");
    Ranking ranking = {0};
    ck_assert(scores_rank(&scores, &ranking) && ranking.count == 2);
    ranking_fini(&ranking);
}

// The linker takes this in place of the program's own.
const Retuning retunings[] = {{"old", "1.1"}, {"other", "1.2"}, {"old", "1.4"}, {0}};

TEST(each_tuning_of_built_in_rules_has_tables_of_its_own) {
    static const char *const names[] = {"old (newer), easy", "old, easy", "old (1.4), easy",
                                        "old (1.1), easy"};
    home_make();
    const Path path = home_path("scores");
    static const char of_the_release[] =
        "2026-12-25T08:00:00Z\tann\tno\told\tyes\t1111111111111111"
        "\teasy\t1\t1\tno\t100\tlost\t1\t5\t60\t0000000000000009\n";
    write_file(&path, of_the_release, strlen(of_the_release));
    ck_assert(present_tuning("old") == 2 && present_tuning("arena") == 0);
    for (int i = 0; i < 7; i++) {
        ScoreEntry entry = entry_of("ann", (uint64_t)i + 1, i);
        strcpy(entry.header.rules, "old");
        entry.header.tuning = (i + 1) % 4;
        entry.header.rules_digest = (uint64_t)i; // as when the rules gain keys
        add_entry(entry);
    }
    Ranking ranking = {0};
    ck_assert(load() == 8 && scores_rank(&scores, &ranking));
    for (size_t table = 0; table < COUNT_OF(names); table++) {
        const RecordingHeader *header = &ranking.items[2 * table]->header;
        ck_assert_uint_eq(ranking_table_end(&ranking, 2 * table), 2 * table + 2);
        ck_assert_str_eq(score_table_name(header).text, names[table]);
        ck_assert(score_is_retuned(header) == (table != 1) && score_table_is_main(header));
    }
    ranking_fini(&ranking);
}

TEST(a_new_game_has_the_present_tuning_and_a_rematch_keeps_its_own) {
    Bout bout;
    Rules *rules = rules_from_text(skirmish_rules);
    strcpy(rules->game.name, "old");
    bout_begin(&bout, rules, 1);
    RecordingHeader header = bout.recording.header;
    ck_assert_int_eq(header.tuning, 2);
    header.tuning = 1;
    Recording again = {.rules = rules};
    ck_assert(recording_begin(&again, header, &bout.game, &error) && again.header.tuning == 1);
    again.rules = NULL;
    recording_fini(&again);
    bout_fini(&bout);
}

TEST(a_visitors_scores_are_not_those_of_a_guest_with_the_name) {
    const Player guest = {.name = "ann@guest", .given_name = "ann"},
                 visitor = {.name = "ann", .mark = MARK_VISITOR};
    ScoreEntry won = entry_of("ann", 1, 5);
    won.mark = MARK_VISITOR;
    won.ending.outcome = OUTCOME_WON;
    home_make();
    add_entry(won);
    load();
    ck_assert(score_seat_of(scores.items, &visitor) == 0);
    ck_assert(score_seat_of(scores.items, &guest) == NO_SEAT);
}

TEST(a_name_in_the_score_file_is_never_a_path) {
    home_make();
    const Path own = home_path("recordings/0000000000000001.rec");
    const Path guests = home_path("players/ann/recordings/0000000000000001.rec");
    write_file(&own, "", 0);
    write_file(&guests, "", 0);
    const ScoreEntry plain = entry_of("ann", 1, 0), climbing = entry_of("..", 1, 0);
    Path path;
    ck_assert(archive_find(&plain, &path) && !archive_find(&climbing, &path));
}
