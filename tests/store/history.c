// The history's file, and the crediting of each run exactly once.
#include <inttypes.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/fs/files.h"
#include "store/profile/history.h"
#include "store/profile/history_writer.h"
#include "store/profile/recall.h"
#include "store/runs/run.h"
#include "store/runs/run_list.h"
#include "store/scores/score_file.h"
#include "support/bout.h"
#include "support/home.h"
#include "support/rules_text.h"
#include "support/test.h"

static const Player ann = {.name = "ann", .is_owner = true}, bob = {.name = "bob"},
                    gil = {.name = "gil", .is_guest = true};
static Bout bout;
static Run run;
static Profile profile;
static History history;
static Error error, damage;

#define LINE(rest, id)                                                                             \
    "run ended=2026-12-25T09:30:00Z rules=journey difficulty=hard weapon=katana seed=7 seats=1 "   \
    "speed=100 wave=5 ticks=600 score=12 " rest " id=00000000000000" id "\n"

static bool file_has(const char *name, const char *part) {
    const Path path = home_path(name);
    char *text = read_file(&path);
    const bool has = strstr(text, part);
    free(text);
    return has;
}

// As the title does. Returns the totals of all games.
static Totals recall(const Player *player) {
    profile_fini(&profile);
    history_fini(&history);
    profile_load(&profile, player, &error);
    profile_recall(&profile, player, &damage);
    history = history_load(player, &error);
    return totals_of(&history.totals, NULL);
}

static EnemyRecord record_of(const Player *player, const char *rules, const char *actor) {
    EnemyRecords records = history_records(player, rules, &error);
    const EnemyRecord record = record_against(&records, actor);
    enemy_records_fini(&records);
    return record;
}

// The file ----------------------------------------------------------------------------------------

TEST(a_history_from_an_editor_reads_the_same_and_counts_a_repeated_run_once) {
    home_make();
    home_write("history", "\xEF\xBB\xBF# mine\r\nkirimai history 1\r\n\r\n" //
               LINE("outcome=lost  killer=old master build=keen edge, 2 long arm mood=good"
                    "\tenemies=wolf 2 3/0/1/2 , old master 0/1/2/4",
                    "a1") "kirimai history 1\nomen seen=yes\n" //
               LINE("outcome=won enemies=old master 1/0/5/1", "a3") LINE("outcome=won", "a1"));
    const Totals totals = recall(&ann);
    ck_assert(!damage.message[0] && totals.runs == 2 && totals.wins == 1 && totals.ticks == 1200);
    ck_assert_str_eq(history.runs.items[0].killer, "old master");
    ck_assert_str_eq(history.runs.items[0].build, "keen edge, 2 long arm");
    const EnemyRecord master = record_of(&ann, "journey", "old master");
    ck_assert(master.met == 2 && master.felled == 1 && master.fell_to == 1 && master.parried == 7);
    ck_assert(master.damage == 5 && master.last == MEETING_WON);
    ck_assert_int_eq(record_of(&ann, "journey", "wolf 2").felled, 3);
    ck_assert_int_eq(record_of(&ann, "arena", "wolf 2").last, MEETING_NONE);
    ck_assert(profile_has_won(&profile, "journey", "hard", "katana"));
}

TEST(the_last_meeting_is_won_if_the_enemy_fell_to_anything) {
    home_make();
    home_write("history",
               "kirimai history 1\n" LINE(
                   "outcome=lost enemies=a 0/1/0/1, b 0/0/0/0, bb 0/0/0/0 outlived=bb", "a1"));
    ck_assert_int_eq(record_of(&ann, "journey", "a").last, MEETING_LOST);
    ck_assert_int_eq(record_of(&ann, "journey", "b").last, MEETING_UNDECIDED);
    ck_assert_int_eq(record_of(&ann, "journey", "bb").last, MEETING_WON);
}

TEST(a_line_that_is_cut_anywhere_is_named_and_never_counted) {
    static const char whole[] =
        "kirimai history 1\n" LINE("outcome=won enemies=wolf 1/0/0/0", "a1");
    char text[sizeof whole];
    home_make();
    for (size_t size = sizeof "kirimai history 1\n"; size < strlen(whole) - 1; size++) {
        snprintf(text, sizeof text, "%.*s", (int)size, whole);
        home_write("history", text);
        REQUIRE(recall(&ann).runs == 0 && damage.line == 2);
    }
}

// Runs that are played ----------------------------------------------------------------------------

static void play(const Player *player, Setup setup, const char *more_rules) {
    char text[2048];
    snprintf(text, sizeof text,
             "%s[deed quick]\ncount = kills\nat_least = 2\n[deed whole]\nwithin = win\n"
             "[deed never]\ncount = kills\nat_least = 9\n%s",
             skirmish_rules, more_rules);
    bout_fini(&bout);
    bout_begin_with(&bout, rules_from_text(text), setup);
    if (player)
        REQUIRE(run_begin(&run, player, &bout.recording, &error));
}

static void win(const Player *player) {
    play(player, (Setup){.seed = 1, .scale = 1}, "");
    bout_let_bot_play(&bout, 2000);
    REQUIRE(bout.recording.ending.outcome == OUTCOME_WON);
}

static bool has_deed(const char *name) {
    return profile_has_deed(&profile, "test.ini", name);
}

static size_t count_scores(void) {
    Scores scores;
    REQUIRE(scores_load(&scores, &damage, &error));
    const size_t count = scores.count;
    scores_fini(&scores);
    return count;
}

static void assert_wins(const Player *player, int wins) {
    const Totals totals = recall(player);
    ck_assert_int_eq(totals.runs, wins);
    ck_assert_int_eq(totals.wins, wins);
    ck_assert_int_eq(record_of(player, "test.ini", "wolf").felled, INTMAX_C(4) * wins);
    ck_assert(has_deed("quick") && has_deed("whole") && !has_deed("never"));
    ck_assert(profile_has_won(&profile, "test.ini", "normal", NULL));
    ck_assert(profile_has_seen_upgrade(&profile, "test.ini", "a longer=blade"));
    ck_assert(profile_has_met(&profile, "test.ini", "wolf"));
    ck_assert(!profile_has_met(&profile, "test.ini", "hero"));
    ck_assert_uint_eq(runs_count_others(player, 0), 0);
}

TEST(a_run_that_ended_just_before_a_crash_is_credited_from_its_recording) {
    home_make();
    win(&ann);
    ck_assert(run_flush(&run, &bout.recording, &error));
    run_let_go(&run);
    assert_wins(&ann, 1);
    const PastRun *past = &history.runs.items[0];
    Path path;
    ck_assert(past->id == bout.recording.header.id && past->ticks == bout.game.ticks);
    ck_assert(past->wave == 3 && past_run_find_recording(past, &ann, &path));
    ck_assert_str_eq(past->build, "2 a longer?blade");
    assert_wins(&ann, 1);
}

TEST(a_loss_names_what_felled_the_hero) {
    home_make();
    bout_begin(&bout, rules_from_text("[game]\nbase = arena\n[actor hero]\nhealth = 1\n"), 1);
    REQUIRE(run_begin(&run, &ann, &bout.recording, &error));
    while (!game_is_over(&bout.game) && bout.game.ticks < 10000)
        bout_tick(&bout, 0);
    ck_assert(run_close(&run, &bout.recording, &(Credit){0}, &error) && recall(&ann).wins == 0);
    ck_assert_str_eq(history.runs.items[0].killer, "chaser");
    const EnemyRecord chaser = record_of(&ann, "test.ini", "chaser");
    ck_assert(chaser.fell_to == 1 && chaser.damage == 1 && chaser.last == MEETING_LOST);
}

TEST(mods_scales_late_starts_and_bots_earn_nothing) {
    home_make();
    for (int kind = 0; kind < 4; kind++) {
        play(&ann, (Setup){.seed = 1, .scale = kind == 0 ? 2 : 1, .first_wave = kind == 1 ? 2 : 0},
             "");
        bout.recording.header.built_in = kind != 2;
        bout.recording.header.driver = kind == 3 ? DRIVER_BOT : DRIVER_KEYS;
        bout_let_bot_play(&bout, 5000);
        ck_assert(game_is_over(&bout.game) &&
                  run_close(&run, &bout.recording, &(Credit){0}, &error));
    }
    ck_assert(recall(&ann).runs == 0 && count_scores() == 2 && profile.saved.count == 0);
}

TEST(no_file_that_cannot_be_written_costs_another_or_loses_the_run) {
    static const char *const drafts[] = {"history.kirimai-draft", "profile.kirimai-draft",
                                         SCORES_FILE ".kirimai-draft"};
    for (unsigned blocked = 1; blocked < 1 << COUNT_OF(drafts); blocked++) {
        home_make();
        win(&ann);
        REQUIRE(mkdir(home_path(SCORES_DIR).text, 0700) == 0);
        for (size_t i = 0; i < COUNT_OF(drafts); i++)
            REQUIRE(!(blocked >> i & 1) || mkdir(home_path(drafts[i]).text, 0700) == 0);
        Credit credit = {0};
        ck_assert(run_close(&run, &bout.recording, &credit, &error) == !(blocked & 4));
        ck_assert(!credit.failure.message[0] == !(blocked & 3));
        run_let_go(&run);
        ck_assert_int_eq(recall(&ann).wins, !(blocked & 1));
        ck_assert(!profile.saved.count == !!(blocked & 2) && count_scores() == !(blocked & 4));
        for (size_t i = 0; i < COUNT_OF(drafts); i++)
            rmdir(home_path(drafts[i]).text);
        assert_wins(&ann, 1);
        ck_assert_uint_eq(count_scores(), 1);
    }
}

TEST(a_disk_that_fills_at_any_length_of_the_history_loses_nothing) {
    struct rlimit limit;
    struct stat status;
    PastRun past = {1,          time_text_now(), "arena",       "easy",         .seats = 1,
                    .speed = 1, .build = "",     .enemies = "", .outlived = "", .deeds = ""};
    home_make();
    signal(SIGXFSZ, SIG_IGN);
    REQUIRE(getrlimit(RLIMIT_FSIZE, &limit) == 0);
    REQUIRE(history_update(&ann, &past, &profile, &damage, &error));
    REQUIRE(stat(home_path("history").text, &status) == 0);
    past.id = 1000;
    for (rlim_t size = 0;; size += 7) {
        REQUIRE(setrlimit(RLIMIT_FSIZE, &(struct rlimit){size, limit.rlim_max}) == 0);
        const bool saved = history_update(&ann, &past, &profile, &damage, &error);
        REQUIRE(setrlimit(RLIMIT_FSIZE, &limit) == 0);
        REQUIRE(recall(&ann).runs == 1 + saved && !damage.message[0]);
        REQUIRE(!saved || size > (rlim_t)status.st_size);
        if (saved)
            break;
    }
}

TEST(a_guest_whose_history_is_off_limits_still_scores) {
    home_make();
    home_write("players/gil/history", "kirimai history 2\n");
    for (int i = 0; i < 2 * GUEST_MAX_RUNS; i++) {
        win(&gil);
        REQUIRE(run_close(&run, &bout.recording, &(Credit){0}, &error));
    }
    ck_assert(count_scores() == (size_t)2 * GUEST_MAX_RUNS &&
              runs_count_others(&gil, 0) < GUEST_MAX_RUNS);
    ck_assert(recall(&gil).runs == 0 && has_deed("whole"));
    ASSERT_CONTAINS(damage.message, "history: a later release wrote it");
    home_write("players/gil/history", "");
    ck_assert_int_eq(recall(&gil).wins, INTMAX_C(2) * GUEST_MAX_RUNS);
}

TEST(games_that_end_at_once_all_count) {
    enum { GAMES = 4 };
    home_make();
    for (int game = 0; game < GAMES; game++) {
        if (fork() != 0)
            continue;
        win(&ann);
        history_update(&ann, NULL, &profile, &damage, &error);
        _exit(!run_close(&run, &bout.recording, &(Credit){0}, &error));
    }
    for (int game = 0, status; game < GAMES; game++)
        REQUIRE(wait(&status) > 0 && status == 0);
    assert_wins(&ann, GAMES);
}

TEST(a_run_stays_counted_once_when_its_score_and_recording_go_or_its_file_comes_back) {
    home_make();
    win(&ann);
    ck_assert(run_close(&run, &bout.recording, &(Credit){0}, &error));
    for (int round = 0; round < 2; round++) {
        recording_dirs_clear(&ann);
        REQUIRE(round == 0 || unlink(home_path(SCORES_FILE).text) == 0);
        assert_wins(&ann, 1);
        home_write("runs/lock", "");
        REQUIRE(recording_dir_store(&ann, RUNS_DIR, &bout.recording, &error));
        assert_wins(&ann, 1);
    }
}

TEST(a_run_that_must_take_another_id_after_it_was_credited_counts_once) {
    home_make();
    win(&ann);
    ScoreEntry other = score_entry_of(&bout.recording, &bob);
    other.ending = (Ending){OUTCOME_LOST, .ticks = 5, .at = time_text_now()};
    Scores scores;
    REQUIRE(scores_add(&scores, &other, false, &error));
    scores_fini(&scores);
    REQUIRE(rename(home_path(SCORES_FILE).text, home_path("away").text) == 0);
    home_write(SCORES_FILE, "kirimai scores 4\n");
    ck_assert(!run_close(&run, &bout.recording, &(Credit){0}, &error));
    run_let_go(&run);
    ck_assert(recall(&ann).runs == 1 && history.runs.items[0].id == other.header.id);
    REQUIRE(rename(home_path("away").text, home_path(SCORES_FILE).text) == 0);
    assert_wins(&ann, 1);
    ck_assert(history.runs.items[0].id != other.header.id);
}

TEST(a_lost_profile_gets_its_wins_and_deeds_back_from_the_history) {
    home_make();
    win(&ann);
    ck_assert(run_close(&run, &bout.recording, &(Credit){0}, &error));
    recall(&ann);
    ck_assert(history_is_up_to_date(&ann, &profile));
    home_write("profile", "junk\n");
    recall(&ann);
    ck_assert(has_deed("whole") && profile_has_won(&profile, "test.ini", "normal", ""));
    ck_assert(file_has("profile.damaged-1", "junk") && file_has("profile", "deed test.ini quick"));
}

TEST(a_damaged_history_is_named_and_kept_and_its_good_lines_stay) {
    home_make();
    home_write("history",
               "kirimai history 1\n# mine\nrun ended=never\n" LINE("outcome=won mood=good", "a1"));
    ck_assert(recall(&ann).runs == 1 && damage.line == 3);
    win(&ann);
    Credit credit = {0};
    ck_assert(run_close(&run, &bout.recording, &credit, &error));
    ASSERT_CONTAINS(credit.damage.message, "history:3: ended: \"never\" is not a time");
    ck_assert(recall(&ann).runs == 2 && !damage.message[0]);
    ck_assert(file_has("history.damaged-1", "never") && file_has("history", "# mine\nrun "));
    ck_assert(file_has("history", "mood=good"));
}

// Co-op -------------------------------------------------------------------------------------------

static void give(int seat, const char *name, Driver driver) {
    SeatHolder holder = {.driver = driver};
    snprintf(holder.player, sizeof holder.player, "%s", name);
    REQUIRE(recording_seat(&bout.recording, seat, holder, &error));
}

static void begin_together(void) {
    home_make();
    play(NULL, (Setup){.seed = 1, .scale = 1, .seats = 2},
         "[deed any]\nlimit = deathblows\n[deed row]\nrooms = 3\nlimit = deathblows\n"
         "[deed streak]\nwithin = streak\ncount = kills\nat_least = 6\n"
         "[wave 4]\nspawn = wolf\ndelay = 900\n");
    bout.recording.header.id = 0xa1;
    give(0, "ann", DRIVER_KEYS);
    give(1, "bob", DRIVER_KEYS);
}

static void finish_as(const Player *player) {
    REQUIRE(run_begin(&run, player, &bout.recording, &error));
    bout_let_bot_play(&bout, 5000);
    REQUIRE(game_is_over(&bout.game) && run_close(&run, &bout.recording, &(Credit){0}, &error));
}

TEST(a_shared_game_that_others_finished_counts_once_with_its_details) {
    begin_together();
    bout_let_bot_play(&bout, 9);
    REQUIRE(run_begin(&run, &bob, &bout.recording, &error));
    run_let_go(&run);
    finish_as(&ann);
    for (int i = 0; i < 2; i++) {
        ck_assert(recall(&bob).runs == 1 && history.runs.items[0].seats == 2);
        ck_assert(runs_count_others(&bob, 0) == 0 && record_of(&bob, "test.ini", "wolf").met == 1);
    }
    ck_assert(recall(&ann).wins == 1 && recall(&gil).runs == 0);
    ck_assert_int_eq(record_of(&ann, "test.ini", "wolf").felled +
                         record_of(&bob, "test.ini", "wolf").felled,
                     game_summary_for(&bout.game, 0).kills + game_summary_for(&bout.game, 1).kills);
}

TEST(a_public_game_counts_for_one_who_has_a_copy_and_not_for_a_namesake) {
    for (int has_played = 0; has_played <= 1; has_played++) {
        begin_together();
        bout.recording.header.is_public = true;
        bout_let_bot_play(&bout, 9);
        REQUIRE(!has_played || run_begin(&run, &bob, &bout.recording, &error));
        run_let_go(&run);
        finish_as(&ann);
        ck_assert_int_eq(recall(&bob).wins, has_played);
        ck_assert_int_eq(recall(&ann).wins, 1);
    }
}

TEST(a_seat_that_a_bot_held_longest_earns_its_keeper_nothing) {
    begin_together();
    bout_let_bot_play(&bout, 9);
    give(1, "bob", DRIVER_BOT);
    finish_as(&bob);
    ck_assert(recall(&bob).runs == 0 && profile.saved.count == 0);
    ck_assert_int_eq(recall(&ann).wins, 1);
}

// The other hero stands by, so that each wolf falls to the first.
static void fight_alone_until(int wave) {
    Bot bot = {.kind = BOT_SKILLED};
    while (!game_is_over(&bout.game) && bout.game.world.wave.number < wave) {
        TickInput input = {{0}};
        REQUIRE(bout.game.ticks < 5000 && bot_play(&bot, &bout.game.world, &input.seats[0]));
        bout_tick_all(&bout, input);
    }
    bot_fini(&bot);
}

// The last three rooms are enough for the row and the streak, and the last two are not.
TEST(a_bot_that_stands_in_does_no_part_of_a_deed_and_uses_none_up) {
    for (int bots_rooms = 0; bots_rooms <= 2; bots_rooms++) {
        begin_together();
        give(0, "ann", DRIVER_BOT);
        fight_alone_until(bots_rooms + 1);
        give(0, "ann", DRIVER_KEYS);
        fight_alone_until(5);
        finish_as(&ann);
        REQUIRE(recall(&ann).wins == 1);
        ck_assert_int_eq(has_deed("row"), bots_rooms < 2);
        ck_assert_int_eq(has_deed("streak"), bots_rooms < 2);
        ck_assert(has_deed("any"));
    }
}

// Scores, and the limit ---------------------------------------------------------------------------

// As 1.1 writes one. `who` is the columns of player and owner, and `what` those from rules to
// scale.
static void add_old_score(uint64_t id, const char *who, const char *what, const char *outcome,
                          const char *seats) {
    const Path path = home_path("scores-2");
    REQUIRE(file_make_folders(&path, &error));
    FILE *file = fopen(path.text, "a");
    REQUIRE(file);
    fprintf(file, "2026-12-25T08:00:00Z\t%s\t%s\t1\tno\t100\t%s\t12\t70\t600\t%s\t%016" PRIx64 "\n",
            who, what, outcome, seats, id);
    fclose(file);
}

#define HARD "journey\tyes\t0000000000000000\thard\t1"
#define ALONE "0\t\tspear\tno\t0"

TEST(only_a_players_own_old_scores_of_built_in_games_count_and_each_once) {
    home_make();
    add_old_score(1, "ann\tyes", "journey\tno\t0000000000000000\thard\t1", "won", ALONE);
    add_old_score(2, "ann\tyes", "journey\tyes\t0000000000000000\thard\t2", "won", ALONE);
    add_old_score(3, "bob\tno", HARD, "won", ALONE);
    add_old_score(4, "ann\tno", HARD, "won", ALONE);
    add_old_score(5, "ann\tyes", HARD, "won", "2\t(bot), bob\tkatana, knives\tno\t0");
    add_old_score(6, "ann\tno", HARD, "won", "2\tann, bob\tkatana, knives\tno\t0");
    add_old_score(7, "ann\tyes", "duel\tyes\t0000000000000000\thard\t1", "won",
                  "2\tann, bob\tkatana, knives\tyes\t1");
    ck_assert(recall(&ann).runs == 0 && access(home_path("history.lock").text, F_OK) != 0);
    add_old_score(8, "former name\tyes", HARD, "lost", ALONE);
    ck_assert(recall(&ann).runs == 1 && history_is_up_to_date(&ann, &profile));
    ck_assert(!profile_has_won(&profile, "journey", "hard", NULL));
    add_old_score(9, "bob\tno", HARD, "won", "2\tbob, ann\tkatana, knives\tno\t0");
    ck_assert(!history_is_up_to_date(&ann, &profile) && recall(&ann).wins == 1);
    ck_assert(profile_has_won(&profile, "journey", "hard", "knives"));
    ck_assert(!profile_has_won(&profile, "journey", "hard", "katana"));
    win(&ann); // which merges the old file into the new
    ck_assert(run_close(&run, &bout.recording, &(Credit){0}, &error) && recall(&ann).runs == 3);
    ck_assert_int_eq(recall(&bob).wins, 4);
}

TEST(past_the_limit_no_total_is_lost_and_no_old_score_counts_again) {
    home_make();
    win(&gil);
    ck_assert(run_close(&run, &bout.recording, &(Credit){0}, &error));
    for (int round = 1; round <= 3; round++) {
        for (int i = 0; i < GUEST_HISTORY_MAX_RUNS; i++)
            add_old_score((uint64_t)round * 1000 + (uint64_t)i, "gil\tno", HARD, i ? "lost" : "won",
                          ALONE);
        home_write("players/gil/profile", "");
        const Totals totals = recall(&gil);
        ck_assert_int_eq(totals.runs, 1 + round * GUEST_HISTORY_MAX_RUNS);
        ck_assert(totals.wins == 1 + round && history.runs.count == GUEST_HISTORY_MAX_RUNS);
        ck_assert_int_eq(totals.ticks, bout.game.ticks + 600 * (totals.runs - 1));
        ck_assert(history.runs.items[0].id == (uint64_t)round * 1000 && has_deed("quick"));
        const EnemyRecord wolf = record_of(&gil, "test.ini", "wolf");
        ck_assert(wolf.met == 1 && wolf.felled == 4 && wolf.last == MEETING_WON);
    }
    REQUIRE(recording_dir_store(&gil, RUNS_DIR, &bout.recording, &error));
    ck_assert_int_eq(recall(&gil).runs, 1 + 3 * GUEST_HISTORY_MAX_RUNS);
    REQUIRE(unlink(home_path("scores-2").text) == 0);
    win(&gil);
    ck_assert(run_close(&run, &bout.recording, &(Credit){0}, &error));
    ck_assert_int_eq(recall(&gil).runs, 2 + 3 * GUEST_HISTORY_MAX_RUNS);
    ck_assert(file_has("players/gil/history", "counted"));
    REQUIRE(unlink(home_path(SCORES_FILE).text) == 0);
    win(&gil);
    ck_assert(run_close(&run, &bout.recording, &(Credit){0}, &error));
    ck_assert_int_eq(recall(&gil).runs, 3 + 3 * GUEST_HISTORY_MAX_RUNS);
    ck_assert(!file_has("players/gil/history", "counted"));
}

TEST(a_win_opens_the_next_rank_and_a_deed_its_school) {
    Rules *rules = rules_from_text("[game]\nbase = journey\n");
    int iai = 0;
    while (strcmp(rules->weapons[iai].name, "iai") != 0)
        iai++;
    strcpy(rules->game.name, "journey");
    profile_add_win(&profile, "journey", "normal", "spear");
    ck_assert(profile_offers_rank(&profile, "journey", rules, 2));
    ck_assert(!profile_offers_rank(&profile, "journey", rules, 3));
    ck_assert(!profile_offers_weapon(&profile, "journey", rules, iai));
    ck_assert(profile_offers_rank(&profile, NULL, rules, 3));
    ck_assert(profile_offers_weapon(&profile, "mod.ini", rules, iai));
    profile_add_win(&profile, "journey", "dan10", "iai");
    profile_add_deed(&profile, "journey", "clean cut");
    ck_assert(!profile_has_won(&profile, "journey", "dan1", NULL));
    ck_assert_int_eq(profile_best_rank(&profile, "journey", rules, iai), 12);
    ck_assert_int_eq(profile_best_rank(&profile, "journey", rules, 0), NO_RANK);
    ck_assert(profile_offers_rank(&profile, "journey", rules, 3));
    ck_assert(profile_offers_weapon(&profile, "journey", rules, iai));
    rules_free(rules);
}
