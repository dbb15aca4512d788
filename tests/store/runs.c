#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/recording/reader.h"
#include "store/rules/reader.h"
#include "store/runs/archive.h"
#include "store/runs/pins.h"
#include "store/runs/run.h"
#include "store/runs/run_list.h"
#include "store/scores/score_file.h"
#include "support/bout.h"
#include "support/home.h"
#include "support/rules_text.h"
#include "support/test.h"

static const Player ann = {.name = "ann", .is_guest = true};
static Bout bout, other;
static Run run, other_run;
static Scores scores;
static Error error;

static const Setup lone = {.seed = 1, .scale = 1};

static void begin(Rules *rules, Setup setup) {
    bout_fini(&bout);
    bout_begin_with(&bout, rules, setup);
    REQUIRE(run_begin(&run, &ann, &bout.recording, &error));
}

static void skirmish(int64_t last_tick) {
    begin(rules_from_text(skirmish_rules), lone);
    bout_let_bot_play(&bout, last_tick);
}

static void prepare_finished_game(void) {
    home_make();
    bout_fini(&bout);
    bout_begin(&bout, rules_from_text(skirmish_rules), 1);
    bout_let_bot_play(&bout, 2000);
}

static void resume(Run *into, Bout *game, FileName name) {
    bout_fini(game);
    ck_assert_msg(run_take(into, &ann, name, &game->recording, &error), "%s", error.message);
    ck_assert_int_eq(bout_resume(game, &error), PLAYBACK_SAME);
    ck_assert(run_go_on(into, &game->recording, &game->game, &error));
}

static size_t count_scores(void) {
    Error damage;
    scores_fini(&scores);
    ck_assert(scores_load(&scores, &damage, &error));
    ck_assert_str_eq(damage.message, "");
    return scores.count;
}

static size_t count_files(const char *folder) {
    RecordingDir dir = recording_dir_list(&ann, folder);
    const size_t count = dir.count;
    recording_dir_fini(&dir);
    return count;
}

// The clock of a file system may be too coarse to order files that a test makes in a row.
static void date(const char *folder, FileName name, time_t when) {
    Path path;
    ck_assert(recording_dir_path(&path, &ann, folder, name.text, &error));
    ck_assert(utimensat(AT_FDCWD, path.text, (struct timespec[]){{when, 0}, {when, 0}}, 0) == 0);
}

// Half of the stops are a kill, which closes nothing.
static void stop_and_resume(void) {
    const int64_t tick = bout.game.ticks;
    const FileName name = run.name;
    const bool is_killed = roll_int(0, 1);
    if (is_killed)
        run_let_go(&run);
    else
        ck_assert(run_close(&run, &bout.recording, &(Credit){0}, &error));
    resume(&run, &bout, name);
    ck_assert_int_le(bout.game.ticks, tick);
    ck_assert_int_ge(bout.game.ticks, is_killed ? tick - 19 : tick);
}

// On easy, a bot clears its rooms quickly, however the rules are tuned.
static Rules *load_rules(const char *name) {
    static const char *const sets[] = {"difficulty easy.enemy_health=0.1", "game.seat_growth=0"};
    const Layers layers = {.difficulty = "easy", .sets = {sets, COUNT_OF(sets)}};
    return rules_load_with(name, &layers, &(ErrorSink){0});
}

static void play_with_stops(const char *rules, Setup setup, int64_t last_tick, int stops) {
    bout_fini(&other);
    bout_begin_with(&other, load_rules(rules), setup);
    // Into the sight of the classic enemies, whom no bot goes looking for.
    while (other.game.ticks < 30)
        bout_tick(&other, BUTTON_LEFT | BUTTON_UP);
    bout_let_bot_play(&other, last_tick);
    const int length = (int)other.game.ticks;
    begin(load_rules(rules), setup);
    int stopped = 0;
    while (bout.game.ticks < length) {
        bout_tick_all(&bout, other.recording.ticks.items[bout.game.ticks].input);
        REQUIRE(run_keep_up(&run, &bout.recording, &error));
        const bool starts_wave = bout.game.wave_start.ticks == bout.game.ticks;
        if (bout.game.ticks < length && roll_int(0, starts_wave ? 1 : length / stops) == 0) {
            stop_and_resume();
            stopped++;
        }
    }
    ck_assert_int_gt(stopped, 0);
    ck_assert_uint_eq(game_hash(&bout.game), game_hash(&other.game));
    ck_assert_int_eq(bout.game.fighter_ticks, other.game.fighter_ticks);
    ck_assert_int_eq(game_summary(&bout.game).best_streak, game_summary(&other.game).best_streak);
    ck_assert_int_eq(game_summary(&bout.game).hits_taken, game_summary(&other.game).hits_taken);
    ck_assert(run_close(&run, &bout.recording, &(Credit){0}, &error));
}

TEST(a_game_stopped_at_random_ticks_ends_with_the_hash_of_the_unbroken_one) {
    home_make();
    play_with_stops("arena", lone, 60000, 25);
    ck_assert_uint_eq(count_scores(), 1);
    Path path;
    ck_assert(archive_find(&scores.items[0], &path));
    recording_fini(&bout.recording);
    ck_assert(recording_load(&bout.recording, path.text, &error));
    ck_assert_int_eq(bout_verify(&bout, &error), PLAYBACK_SAME);
    ck_assert_uint_eq(bout.recording.ending.hash, game_hash(&other.game));
    play_with_stops("classic", lone, 2000, 10);
    play_with_stops("battle", lone, 150, 4);
}

TEST(a_journey_or_a_duel_stopped_at_random_ticks_has_the_hash_of_the_unbroken_one) {
    home_make();
    play_with_stops("journey", (Setup){.seed = 1, .scale = 1, .weapons = {1}}, 9000, 10);
    ck_assert_int_ne(bout.game.wave_start.door, NONE);
    play_with_stops(
        "journey",
        (Setup){.seed = 2, .scale = 1, .seats = 4, .weapons = {0, 1, 2, 3}, .first_wave = 3}, 9000,
        8);
    ck_assert_int_gt(bout.game.wave_start.wave, 3);
    play_with_stops("duel", (Setup){.seed = 3, .scale = 1, .seats = 2, .weapons = {2, 3}}, 6000, 8);
    ck_assert_int_gt(bout.game.wave_start.wave, 1);
}

TEST(a_run_that_was_taken_over_is_written_no_more_and_scores_once) {
    home_make();
    skirmish(30);
    ck_assert(run_flush(&run, &bout.recording, &error) && !run_was_taken(&run));
    resume(&other_run, &other, run.name);
    ck_assert(run_was_taken(&run) && !run_was_taken(&other_run));
    bout_let_bot_play(&other, 2000);
    ck_assert(run_close(&other_run, &other.recording, &(Credit){0}, &error));
    ck_assert(run_was_taken(&run));
    bout_let_bot_play(&bout, 50);
    ck_assert(run_close(&run, &bout.recording, &(Credit){0}, &error));
    ck_assert_uint_eq(count_files(RUNS_DIR), 0);
    ck_assert_uint_eq(count_scores(), 1);
}

static void back_up(const char *name) {
    char *copy = bout_text(&bout);
    Path path;
    ck_assert(recording_dir_path(&path, &ann, RUNS_DIR, name, &error));
    write_file(&path, copy, strlen(copy));
    free(copy);
}

static void finish(void) {
    bout_let_bot_play(&bout, 2000);
    ck_assert(recording_has_ended(&bout.recording) &&
              run_close(&run, &bout.recording, &(Credit){0}, &error));
}

TEST(a_copy_of_a_run_that_ends_the_same_way_scores_once_and_is_left_alone) {
    home_make();
    skirmish(30);
    back_up("copy.rec");
    for (int i = 0; i < 2; i++) {
        if (i == 1)
            resume(&run, &bout, (FileName){"copy.rec"});
        finish();
        ck_assert_uint_eq(count_scores(), 1);
    }
    const Path copy = home_path("players/ann/runs/copy.rec");
    ck_assert(count_files(RUNS_DIR) == 1 && access(copy.text, F_OK) == 0);
}

TEST(a_restored_run_that_ends_another_way_has_a_score_and_a_recording_of_its_own) {
    home_make();
    skirmish(30);
    const FileName name = run.name;
    const Path path = run.file.path;
    char *backup = bout_text(&bout);
    for (size_t endings = 1; endings <= 3; endings++) {
        for (size_t i = 0; i < 5 * endings; i++)
            bout_tick(&bout, BUTTON_UP);
        finish();
        ck_assert_uint_eq(count_scores(), endings);
        write_file(&path, backup, strlen(backup));
        runs_settle(&ann);
        resume(&run, &bout, name);
    }
    free(backup);
    for (size_t i = 0; i < scores.count; i++) {
        Path kept;
        bout_fini(&other);
        ck_assert(archive_find(&scores.items[i], &kept));
        ck_assert(recording_load(&other.recording, kept.text, &error));
        ck_assert_int_eq(other.recording.ending.ticks, scores.items[i].ending.ticks);
        ck_assert_int_eq(other.recording.ticks.items[34 + 5 * i].input.seats[0], BUTTON_UP);
    }
}

TEST(a_resumed_run_keeps_its_place_in_the_scores) {
    home_make();
    bout_fini(&bout);
    bout_begin(&bout, rules_from_text(skirmish_rules), 20261225);
    bout.recording.header.daily = true;
    bout.recording.header.built_in = false;
    ck_assert(run_begin(&run, &ann, &bout.recording, &error));
    bout.recording.header.speed = 70;
    bout_let_bot_play(&bout, 45);
    ck_assert(run_keep_up(&run, &bout.recording, &error));
    stop_and_resume();
    bout_let_bot_play(&bout, 5000);
    ck_assert(run_close(&run, &bout.recording, &(Credit){0}, &error));
    ck_assert_uint_eq(count_scores(), 1);
    const RecordingHeader *header = &scores.items[0].header;
    ck_assert(header->daily && !header->built_in && header->speed == 70);
}

static void leave_run(int64_t ticks) {
    skirmish(ticks);
    ck_assert(run_close(&run, &bout.recording, &(Credit){0}, &error));
}

// By their lengths, the newest first.
static void assert_runs_are(const char *expected) {
    RecordingDir list = runs_list(&ann);
    char text[64] = "";
    for (size_t i = 0; i < list.count; i++)
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s%d", i ? " " : "",
                 (int)run_summarize(&ann, &list.items[i]).ticks);
    recording_dir_fini(&list);
    ck_assert_str_eq(text, expected);
}

TEST(every_unfinished_run_is_kept_until_it_is_deleted) {
    home_make();
    const Path newer = home_path("players/ann/runs/newer.rec");
    write_file(&newer, "kirimai recording 9\n", 20);
    date(RUNS_DIR, (FileName){"newer.rec"}, 1);
    for (int tick = 1; tick <= 6; tick++)
        leave_run(tick);
    leave_run(0);
    leave_run(2000);
    runs_settle(&ann);
    assert_runs_are("6 5 4 3 2 1 0");
    RecordingDir list = runs_list(&ann);
    ASSERT_CONTAINS(run_summarize(&ann, &list.items[6]).trouble.message, "needs a newer Kirimai");
    ck_assert(runs_delete(&ann, list.items[2].name, &error));
    recording_dir_fini(&list);
    assert_runs_are("6 5 3 2 1 0");
    ck_assert_uint_eq(runs_list(&(Player){.name = "bob"}).count, 0);
}

TEST(the_latest_and_the_best_games_are_kept_within_the_bound) {
    enum { GAMES = ARCHIVE_MAX_GAMES + 15 };
    prepare_finished_game();
    for (int i = 0; i < GAMES; i++) {
        ck_assert(run_begin(&run, &ann, &bout.recording, &error));
        const FileName name = run.name;
        bout.recording.ending.score = 1000 - i;
        ck_assert(run_close(&run, &bout.recording, &(Credit){0}, &error));
        date(RECORDINGS_DIR, name, 1000 + i);
    }
    ck_assert_uint_eq(count_scores(), GAMES);
    ck_assert_uint_eq(count_files(RECORDINGS_DIR), ARCHIVE_MAX_GAMES);
    for (int i = 0; i < GAMES; i++) {
        Path path;
        ck_assert_int_eq(archive_find(&scores.items[i], &path),
                         i < ARCHIVE_MAX_GAMES - ARCHIVE_LATEST || i >= GAMES - ARCHIVE_LATEST);
    }
}

TEST(only_recordings_that_the_game_made_are_pruned) {
    static const char *const names[] = {"my-first-win.rec", "00000000000000ff.rec", "notes.txt"};
    Path paths[COUNT_OF(names)];
    prepare_finished_game();
    char *text = bout_text(&bout);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        ck_assert(recording_dir_path(&paths[i], &ann, RECORDINGS_DIR, names[i], &error));
        write_file(&paths[i], text, strlen(text));
    }
    free(text);
    for (int i = 0; i < ARCHIVE_MAX_GAMES + 5; i++)
        ck_assert(run_begin(&run, &ann, &bout.recording, &error) &&
                  run_close(&run, &bout.recording, &(Credit){0}, &error));
    for (size_t i = 0; i < COUNT_OF(names); i++)
        ck_assert_msg(access(paths[i].text, F_OK) == 0, "%s is gone", names[i]);
    ck_assert_uint_eq(count_files(RECORDINGS_DIR), ARCHIVE_MAX_GAMES + 2);
}

// Each is better than the last, so that the first is the first to be pruned.
static uint64_t finish_game(const Player *player) {
    static int games;
    ck_assert(run_begin(&run, player, &bout.recording, &error));
    bout.recording.ending.score = ++games;
    ck_assert(run_close(&run, &bout.recording, &(Credit){0}, &error));
    return bout.recording.header.id;
}

TEST(a_pinned_recording_outlasts_all_others_until_its_pin_is_cleared) {
    prepare_finished_game();
    const uint64_t pinned = finish_game(&ann), other_id = finish_game(&ann);
    date(RECORDINGS_DIR, recording_dir_name_of(pinned), 1);
    date(RECORDINGS_DIR, recording_dir_name_of(other_id), 2);
    ck_assert_int_eq(pin_set(&ann, pinned, &error), PIN_DONE);
    for (int i = 0; i < ARCHIVE_MAX_GAMES; i++)
        finish_game(&ann);
    ck_assert_uint_eq(count_files(RECORDINGS_DIR), ARCHIVE_MAX_GAMES + 1);
    ck_assert_int_eq(pin_set(&ann, other_id, &error), PIN_NO_RECORDING);
    ck_assert_int_eq(pin_clear(&ann, pinned, &error), PIN_DONE);
    finish_game(&ann);
    ck_assert_int_eq(pin_set(&ann, pinned, &error), PIN_NO_RECORDING);
    ck_assert_uint_eq(count_files(RECORDINGS_DIR), ARCHIVE_MAX_GAMES);
}

static PinResult pin_a_file(const Player *player, uint64_t id, off_t size) {
    Path path;
    ck_assert(recording_dir_path_of(&path, player, RECORDINGS_DIR, id, &error));
    write_file(&path, "", 0);
    ck_assert_int_eq(truncate(path.text, size), 0);
    return pin_set(player, id, &error);
}

TEST(only_a_guests_pins_are_bounded_and_they_go_with_the_recordings) {
    const Player bob = {.name = "bob"};
    home_make();
    for (uint64_t id = 1; id <= GUEST_MAX_PINS + 1; id++) {
        ck_assert_int_eq(pin_a_file(&ann, id, 1), id <= GUEST_MAX_PINS ? PIN_DONE : PIN_NO_ROOM);
        ck_assert_int_eq(pin_a_file(&bob, id, GUEST_MAX_PINNED_BYTES), PIN_DONE);
    }
    recording_dirs_clear(&ann);
    ck_assert(!pin_is_set(&ann, 1));
    ck_assert_int_eq(pin_a_file(&ann, 1, GUEST_MAX_PINNED_BYTES), PIN_DONE);
    ck_assert_int_eq(pin_a_file(&ann, 2, 1), PIN_NO_ROOM);
}

static void date_all_ahead(const char *folder) {
    RecordingDir dir = recording_dir_list(&ann, folder);
    for (size_t i = 0; i < dir.count; i++)
        date(folder, dir.items[i].name, time(NULL) + 3600 - 10 * (time_t)i);
    recording_dir_fini(&dir);
}

TEST(a_new_run_is_the_newest_though_the_clock_has_gone_back) {
    home_make();
    for (int tick = 1; tick <= 5; tick++)
        leave_run(tick);
    date_all_ahead(RUNS_DIR);
    leave_run(6);
    assert_runs_are("6 5 4 3 2 1");

    date_all_ahead(RUNS_DIR);
    RecordingDir list = runs_list(&ann);
    resume(&run, &bout, list.items[3].name);
    recording_dir_fini(&list);
    run_let_go(&run);
    assert_runs_are("3 6 5 4 2 1");
}

TEST(a_run_stays_the_newest_if_the_clock_goes_back_during_it_and_it_is_killed) {
    home_make();
    leave_run(1);
    skirmish(20);
    date_all_ahead(RUNS_DIR);
    run.changed.tv_sec += 3600;
    ck_assert(run_keep_up(&run, &bout.recording, &error));
    run_let_go(&run);
    assert_runs_are("20 1");
}

TEST(the_latest_game_is_kept_though_the_clock_has_gone_back) {
    prepare_finished_game();
    for (int i = 0; i <= ARCHIVE_MAX_GAMES; i++) {
        if (i == ARCHIVE_MAX_GAMES)
            date_all_ahead(RECORDINGS_DIR);
        ck_assert(run_begin(&run, &ann, &bout.recording, &error));
        bout.recording.ending.score = 1000 - i;
        ck_assert(run_close(&run, &bout.recording, &(Credit){0}, &error));
    }
    Path path;
    ck_assert_uint_eq(count_scores(), ARCHIVE_MAX_GAMES + 1);
    ck_assert(archive_find(&scores.items[ARCHIVE_MAX_GAMES], &path));
    ck_assert_uint_eq(count_files(RECORDINGS_DIR), ARCHIVE_MAX_GAMES);
}

TEST(a_guest_alone_loses_the_older_runs_that_were_set_aside) {
    home_make();
    skirmish(30);
    const FileName name = run.name;
    const Path path = run.file.path;
    ck_assert(run_close(&run, &bout.recording, &(Credit){0}, &error));
    for (int i = 1; i <= 3 * GUEST_RUNS_ASIDE; i++) {
        FILE *file = fopen(path.text, "a");
        ck_assert(file && fprintf(file, "damage %d\n", i) > 0 && fclose(file) == 0);
        resume(&run, &bout, name);
        ck_assert(run_close(&run, &bout.recording, &(Credit){0}, &error));
    }
    runs_settle(&ann);
    RecordingDir aside = recording_dir_list_aside(&ann, RUNS_DIR);
    ck_assert_uint_eq(aside.count, GUEST_RUNS_ASIDE);
    for (int i = 0; i < GUEST_RUNS_ASIDE; i++) {
        Path kept;
        char expected[32];
        snprintf(expected, sizeof expected, "damage %d\n", 3 * GUEST_RUNS_ASIDE - i);
        ck_assert(recording_dir_path(&kept, &ann, RUNS_DIR, aside.items[i].name.text, &error));
        char *text = read_file(&kept);
        ck_assert(strstr(text, expected));
        free(text);
    }
    recording_dir_fini(&aside);

    const Player user = {.name = "ann"};
    for (int i = 1; i <= GUEST_RUNS_ASIDE; i++) {
        Path older;
        ck_assert(path_format(&older, &error, "%s.older-%d", path.text, i));
        write_file(&older, "older", 5);
    }
    runs_settle(&user);
    aside = recording_dir_list_aside(&user, RUNS_DIR);
    ck_assert_int_eq((int)aside.count - GUEST_RUNS_ASIDE, GUEST_RUNS_ASIDE);
    recording_dir_fini(&aside);
}

static void limit_files_to(rlim_t bytes) {
    struct rlimit limit;
    signal(SIGXFSZ, SIG_IGN);
    REQUIRE(getrlimit(RLIMIT_FSIZE, &limit) == 0);
    limit.rlim_cur = bytes ? bytes : limit.rlim_max;
    REQUIRE(setrlimit(RLIMIT_FSIZE, &limit) == 0);
}

TEST(a_run_is_saved_whole_once_a_full_disk_has_room_again) {
    home_make();
    skirmish(100);
    const FileName name = run.name;
    limit_files_to(run.file.size + 30);
    const bool flushed = run_flush(&run, &bout.recording, &error);
    limit_files_to(0);
    ck_assert(!flushed && run_close(&run, &bout.recording, &(Credit){0}, &error));
    resume(&run, &bout, name);
    ck_assert_int_eq(bout.game.ticks, 100);
}

TEST(a_score_that_cannot_be_saved_waits_until_it_can) {
    home_make();
    const Path path = home_path("scores");
    write_file(&path, "kirimai scores 2\n", 17);
    skirmish(2000);
    ck_assert(!run_close(&run, &bout.recording, &(Credit){0}, &error));
    assert_runs_are("");
    run_let_go(&run);
    unlink(path.text);
    runs_settle(&ann);
    ck_assert_uint_eq(count_scores(), 1);
}

// Check's own assertions are not for a child process.
static bool finish_as(const Player *player, int told) {
    Recording *recording = &bout.recording;
    return run_begin(&run, player, recording, &error) && (told < 0 || write(told, "", 1) == 1) &&
           run_close(&run, recording, &(Credit){0}, &error);
}

TEST(fifty_processes_that_finish_at_once_lose_no_score) {
    enum { PROCESSES = 50 };
    int gate[2];
    prepare_finished_game();
    ck_assert(pipe(gate) == 0);
    for (int i = 0; i < PROCESSES; i++) {
        if (fork() != 0)
            continue;
        char byte;
        Player player = {.name = ""};
        snprintf(player.name, sizeof player.name, "player %d", i < 10 ? 0 : i);
        close(gate[1]);
        _exit(read(gate[0], &byte, 1) == 0 && finish_as(&player, -1) ? 0 : 1);
    }
    close(gate[1]);
    for (int i = 0, status; i < PROCESSES; i++)
        ck_assert(wait(&status) > 0 && status == 0);
    ck_assert_uint_eq(count_scores(), PROCESSES);
}

TEST(no_score_is_lost_to_a_kill_during_a_write) {
    size_t finished = 0;
    prepare_finished_game();
    for (int round = 0; round < 40; round++) {
        int told[2];
        char byte;
        ck_assert(pipe(told) == 0);
        const pid_t child = fork();
        ck_assert(child >= 0);
        if (child == 0) {
            while (finish_as(&ann, told[1]))
                continue;
            _exit(1);
        }
        close(told[1]);
        // From each byte on, a run's ending is in its file, and its score is being written.
        ck_assert(read(told[0], &byte, 1) == 1);
        nanosleep(&(struct timespec){.tv_nsec = roll_int(0, 2000) * 1000L}, NULL);
        ck_assert(kill(child, SIGKILL) == 0 && waitpid(child, NULL, 0) == child);
        for (finished++; read(told[0], &byte, 1) == 1;)
            finished++;
        close(told[0]);
        runs_settle(&ann);
        const size_t count = count_scores();
        ck_assert(count == finished || count == finished + 1);
        finished = count;
    }
}
