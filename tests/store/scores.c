#include <unistd.h>

#include "store/runs/archive.h"
#include "store/scores/score_file.h"
#include "support/home.h"
#include "support/test.h"

static Scores scores;
static Error damage, error;

static ScoreEntry entry_of(const char *player, uint64_t id, int64_t score) {
    ScoreEntry entry = {
        .header = {.id = id, .rules = "arena", .built_in = true, .setup.scale = 1, .speed = 100},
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
    const Path path = home_path("scores"), aside = home_path("scores.damaged-1");
    char *text = read_file(&path);
    const size_t size = strlen(text) - 3;
    memset(strstr(text, "bob"), 0, 12);
    write_file(&path, text, size);
    ck_assert_uint_eq(load(), 2);
    ASSERT_CONTAINS(damage.message, "scores:4: ");
    ck_assert(add("eve", 5, 50));
    ck_assert_uint_eq(load(), 3);
    ck_assert_str_eq(damage.message, "");
    ck_assert_str_eq(scores.items[1].header.player, "cat");
    char *kept = read_file(&aside);
    ck_assert_mem_eq(kept, text, size);
    free(kept);
    free(text);

    write_file(&path, "rubbish", 7);
    ck_assert(add("eve", 6, 60) && access(home_path("scores.damaged-2").text, F_OK) == 0);
}

TEST(a_score_file_of_a_newer_format_is_refused_and_left_alone) {
    static const char newer[] = "kirimai scores 2\nsomething else\n";
    home_make();
    const Path path = home_path("scores");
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
    const Path path = home_path("scores");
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
