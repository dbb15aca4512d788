// Recordings of several seats: streams, and who is credited.
#include "store/recording/reader.h"
#include "store/runs/run.h"
#include "store/runs/run_list.h"
#include "store/scores/score_file.h"
#include "store/text/memstream.h"
#include "support/bout.h"
#include "support/home.h"
#include "support/rules_text.h"
#include "support/test.h"

static const SeatHolder ann = {"ann", DRIVER_KEYS}, bob = {"bob b", DRIVER_KEYS},
                        bot = {"", DRIVER_BOT};
static Bout host, peer;
static RecordingReader reader;
static Error error;

static void give(int seat, SeatHolder holder) {
    REQUIRE(recording_seat(&host.recording, seat, holder, &error));
}

static void begin(int seats) {
    bout_fini(&host);
    bout_begin_with(&host, rules_from_text(skirmish_rules),
                    (Setup){.seed = 1, .scale = 1, .seats = seats});
    for (int seat = 0; seat < seats; seat++)
        give(seat, seat == 0 ? ann : bot);
}

static void play_with_a_late_friend(void) {
    begin(2);
    bout_let_bot_play(&host, 7);
    give(1, bob);
    bout_let_bot_play(&host, 5000);
    ck_assert_int_eq(host.recording.ending.outcome, OUTCOME_WON);
}

static void connect_peer(void) {
    bout_fini(&peer);
    recording_reader_fini(&reader);
    recording_reader_init(&reader, &peer.recording, "the game");
}

// Gives the peer all that is new.
static bool stream(Bookmark *written) {
    Memstream text;
    REQUIRE(memstream_open(&text));
    recording_write(text.out, &host.recording, written);
    REQUIRE(memstream_close(&text, &error));
    bool taken = true;
    for (char *line = strtok(text.text, "\n"); taken && line; line = strtok(NULL, "\n"))
        taken = recording_reader_take(&reader, line, &error);
    free(text.text);
    return taken;
}

static void assert_peer_has_it_all(void) {
    char *sent = bout_text(&host), *received = bout_text(&peer);
    REQUIRE(strcmp(sent, received) == 0);
    free(sent);
    free(received);
    ck_assert_int_eq(bout_verify(&peer, &error), PLAYBACK_SAME);
}

TEST(a_stream_of_a_tick_at_a_time_gives_the_same_recording) {
    for (int seats = 1; seats <= MAX_SEATS; seats++) {
        Bookmark written = {0};
        begin(seats);
        connect_peer();
        while (!game_is_over(&host.game) && host.game.ticks < 1500) {
            TickInput input;
            for (int seat = 0; seat < MAX_SEATS; seat++)
                input.seats[seat] = (Buttons)roll_int(0, 127);
            bout_tick_all(&host, input);
            if (roll_int(0, 50) == 0)
                give(roll_int(0, seats - 1), roll_int(0, 1) ? bob : bot);
            REQUIRE(stream(&written));
            REQUIRE(recording_length(&peer.recording) == host.game.ticks);
        }
        assert_peer_has_it_all();
    }
}

TEST(a_shared_recording_cut_at_any_length_is_whole_up_to_there) {
    play_with_a_late_friend();
    char *text = bout_text(&host);
    const size_t begins = (size_t)(strchr(strstr(text, "checkpoint"), '\n') + 1 - text);
    for (size_t size = begins - 200; size <= strlen(text); size++) {
        bout_fini(&peer);
        REQUIRE(bout_read(&peer, text, size, &error) == (size >= begins));
        if (size < begins)
            continue;
        REQUIRE(!recording_is_damaged(&peer.recording));
        const SeatHolder second = recording_holder(&peer.recording, 1, 7);
        REQUIRE(!*second.player || strcmp(second.player, bob.player) == 0);
        REQUIRE(size % 16 != 0 || bout_resume(&peer, &error) == PLAYBACK_SAME);
    }
    free(text);
    assert_peer_has_it_all();
    ck_assert_int_eq(recording_holder(&peer.recording, 1, 6).driver, DRIVER_BOT);
}

TEST(a_bad_line_in_a_stream_is_refused_with_its_cause) {
    static const char *const cases[][2] = {
        {"1 AA AA", "two letters of each seat's input"},
        {"1 AA AAAA AA", "two letters of each seat's input"},
        {"1 AA EA AA", "a button that does not exist"},
        {"skip", "not \"skip\""},
        {"seat 3 keys eve", "no seat \"3\""},
        {"seat 1 ghost", "driver: "},
        {"hero 2 x=0", "out of place"},
        {"checkpoint wave=2 ticks=0 fighter_ticks=0 next_entity=2", "expected hero 1"},
    };
    begin(2);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char line[80];
        connect_peer();
        ck_assert(stream(&(Bookmark){0}));
        snprintf(line, sizeof line, "%s", cases[i][0]);
        ck_assert(!recording_reader_take(&reader, line, &error));
        ASSERT_CONTAINS(error.message, cases[i][1]);
    }
}

TEST(three_hours_of_four_seats_fit_in_a_file) {
    begin(MAX_SEATS);
    while (recording_length(&host.recording) < INT64_C(3) * 3600 * TICKS_PER_SECOND)
        recorded_ticks_push(&host.recording.ticks, (RecordedTick){0});
    char *text = bout_text(&host);
    ck_assert_uint_lt(strlen(text), RECORDING_MAX_BYTES - (1 << 20));
    free(text);
}

TEST(each_player_keeps_a_copy_and_the_game_scores_once_for_those_who_played_longest) {
    static const Player players[] = {{.name = "ann"}, {.name = "bob b"}};
    home_make();
    play_with_a_late_friend();
    host.recording.header.id = 77;
    for (size_t i = 0; i < COUNT_OF(players); i++) {
        Run run;
        ck_assert(run_begin(&run, &players[i], &host.recording, &error));
        ck_assert(run_close(&run, &host.recording, &(Credit){0}, &error));
        RecordingDir kept = recording_dir_list(&players[i], RECORDINGS_DIR);
        ck_assert_uint_eq(kept.count, 1);
        recording_dir_fini(&kept);
    }
    Scores scores;
    ck_assert(scores_load(&scores, &error, &error) && scores.count == 1);
    ck_assert_str_eq(score_players(&scores.items[0]), "ann, bob b");
    ck_assert_int_eq(scores.items[0].ending.score,
                     game_summary_for(&host.game, 0).score + game_summary_for(&host.game, 1).score);
    scores_fini(&scores);
}

TEST(a_seat_is_credited_to_its_longest_holder_unless_it_was_given_up) {
    static const SeatHolder stand_in = {"bob b", DRIVER_BOT}, cat = {"cat", DRIVER_KEYS};
    static const struct {
        const SeatHolder *later[3];
        const char *credited;
    } cases[] = {
        {{&stand_in}, "ann, bob b"},
        {{&bot}, "ann, (bot)"},
        {{&bot, &stand_in}, "ann, (bot)"},
        {{&bot, &stand_in, &bob}, "ann, bob b"},
        {{&bot, &bob, &stand_in}, "ann, bob b"},
        {{&stand_in, &cat}, "ann, bob b"},
        {{&bot, &cat, &cat}, "ann, cat"},
        {{&bot, &stand_in, &cat}, "ann, (bot)"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        begin(2);
        give(1, bob);
        bout_let_bot_play(&host, 30);
        for (size_t k = 0; k < COUNT_OF(cases[i].later) && cases[i].later[k]; k++) {
            give(1, *cases[i].later[k]);
            bout_tick(&host, 0);
        }
        const ScoreEntry entry = score_entry_of(&host.recording, &(Player){.name = "ann"});
        ck_assert_str_eq(score_players(&entry), cases[i].credited);
    }
}

static size_t count_runs(const Player *player) {
    runs_settle(player);
    RecordingDir list = runs_list(player);
    const size_t count = list.count;
    recording_dir_fini(&list);
    return count;
}

TEST(whoever_stays_to_the_end_scores_and_the_one_who_left_has_nothing_to_resume) {
    static const Player stays = {.name = "ann"}, leavers[] = {{.name = "ann"}, {.name = "bob"}};
    for (size_t i = 0; i < COUNT_OF(leavers); i++) {
        Run first, second;
        home_make();
        begin(2);
        host.recording.header.id = 77;
        bout_let_bot_play(&host, 30);
        ck_assert(run_begin(&first, &stays, &host.recording, &error));
        ck_assert(run_begin(&second, &leavers[i], &host.recording, &error));
        ck_assert(run_close(&second, &host.recording, &(Credit){0}, &error));
        ck_assert_uint_eq(count_runs(&leavers[i]), 1);
        bout_let_bot_play(&host, 5000);
        ck_assert(run_close(&first, &host.recording, &(Credit){0}, &error));
        ck_assert_uint_eq(count_runs(&leavers[i]), 0);
        Scores scores;
        ck_assert(scores_load(&scores, &error, &error) && scores.count == 1);
        scores_fini(&scores);
    }
}

static void keep_copy(const Player *player) {
    Run run;
    host.recording.header.id = 77;
    ck_assert(run_begin(&run, player, &host.recording, &error));
    ck_assert(run_close(&run, &host.recording, &(Credit){0}, &error));
}

// Seat 1 walks that way from tick 30 on.
static void play_apart(Buttons way, int64_t last_tick) {
    begin(2);
    bout_let_bot_play(&host, 30);
    while (host.game.ticks < 40)
        bout_tick(&host, way);
    bout_let_bot_play(&host, last_tick);
}

TEST(a_copy_gives_way_only_to_one_that_has_all_of_it) {
    static const Player player = {.name = "ann"};
    home_make();
    play_apart(BUTTON_UP, 50);
    keep_copy(&player);
    play_apart(BUTTON_UP, 60);
    keep_copy(&player);
    ck_assert_uint_eq(count_runs(&player), 1);
    play_apart(BUTTON_UP, 45);
    keep_copy(&player);
    ck_assert_uint_eq(count_runs(&player), 2);
    play_apart(BUTTON_DOWN, 70);
    keep_copy(&player);
    ck_assert_uint_eq(count_runs(&player), 3);
}

TEST(a_run_that_another_finishes_from_an_earlier_point_is_kept_and_scores_too) {
    static const Player stayed = {.name = "ann"}, left = {.name = "bob"};
    Scores scores;
    home_make();
    play_apart(BUTTON_UP, 50);
    keep_copy(&stayed);
    play_apart(BUTTON_DOWN, 5000);
    keep_copy(&left);
    ck_assert_uint_eq(count_runs(&stayed), 1);
    play_apart(BUTTON_UP, 5000);
    keep_copy(&stayed);
    ck_assert_uint_eq(count_runs(&stayed), 0);
    ck_assert(scores_load(&scores, &error, &error) && scores.count == 2);
    scores_fini(&scores);
}

TEST(a_game_of_bots_alone_or_with_a_script_in_a_seat_does_not_score) {
    begin(2);
    ck_assert(recording_scores(&host.recording));
    give(1, (SeatHolder){"eve", DRIVER_SCRIPT});
    ck_assert(!recording_scores(&host.recording));
    begin(2);
    host.recording.seats.items[0].holder = bot;
    ck_assert(!recording_scores(&host.recording));
}
