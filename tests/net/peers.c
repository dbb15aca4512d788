// What each end of the protocol does with a peer that is slow, broken or of another release.
#include "net/rig.h"
#include "support/test.h"

static Rig *rig;
static End *ann;

static void start(void) {
    rig = rig_open(lasting_rules, 2);
    ann = rig_join(rig, "ann");
    rig_say(rig, ann, "@start\n");
}

static void assert_ann_goes_on(void) {
    rig_run(rig, 5);
    ck_assert(!ann->stream.is_closed);
    ck_assert_uint_eq(game_hash(&ann->match.game), game_hash(&rig->match.game));
    rig_close(rig);
}

TEST(another_release_is_refused_with_both_versions) {
    start();
    End *newer = rig_connect(rig, RIG_USER), *other = rig_connect(rig, RIG_USER);
    rig_say(rig, newer, "@kirimai %d 99.0\n@watch\n", PROTOCOL_VERSION);
    ASSERT_CONTAINS(newer->stream.farewell.message, "Kirimai 99.0");
    ASSERT_CONTAINS(newer->stream.farewell.message, "Kirimai " PACKAGE_VERSION);
    rig_say(rig, other, "@kirimai 77 %s\n@watch\n", simulation_version);
    ASSERT_CONTAINS(other->stream.farewell.message, "(protocol 77)");
    ck_assert(!newer->peer && !other->peer);
    assert_ann_goes_on();
}

TEST(a_bad_line_ends_that_connection_alone) {
    static const char *const lines[][2] = {
        {"GET / HTTP/1.1\n", "not a message"}, {"@press 128 0\n", "out of range"},
        {"@press -1 0\n", "out of range"},     {"@away\n", "missing"},
        {"@start now\n", "too much"},          {"@welcome 1 1\n", "out of turn"},
        {"@name eve\n", "out of turn"},        {"\x1b[2J\n", "\"?[2J\""}};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        start();
        End *bob = rig_join(rig, "bob");
        rig_say(rig, bob, "%s", lines[i][0]);
        ASSERT_CONTAINS(bob->stream.farewell.message, lines[i][1]);
        ck_assert(!bob->peer);
        assert_ann_goes_on();
    }
}

TEST(a_watcher_cannot_steer_or_pause) {
    start();
    End *watcher = rig_join(rig, NULL);
    rig_say(rig, watcher, "@pause 1\n");
    ASSERT_CONTAINS(watcher->stream.farewell.message, "out of turn");
    assert_ann_goes_on();
}

TEST(a_bots_seat_is_only_for_one_who_has_the_code) {
    static const char *const codes[] = {"", "@code NOPE\n", "@code test\n"};
    start();
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        End *eve = rig_connect(rig, RIG_USER);
        rig_say(rig, eve, "@kirimai %d %s\n@name eve\n%s@play 0 0 1 0\n", PROTOCOL_VERSION,
                simulation_version, codes[i]);
        ck_assert_int_eq(eve->peer != NULL, i == 2);
    }
    assert_ann_goes_on();
}

TEST(nobody_watches_while_a_player_refuses) {
    start();
    const End *early = rig_join(rig, NULL);
    rig_say(rig, ann, "@unwatched 1\n");
    ASSERT_CONTAINS(early->stream.farewell.message, "watchable = off");
    ASSERT_CONTAINS(rig_join(rig, NULL)->stream.farewell.message, "watchable = off");
    rig_say(rig, ann, "@unwatched 0\n");
    ck_assert(rig_join(rig, NULL)->peer);
    assert_ann_goes_on();
}

TEST(a_line_without_end_and_a_flood_are_cut_off) {
    start();
    End *endless = rig_connect(rig, RIG_USER), *bob = rig_join(rig, "bob");
    rig_say(rig, endless, "%0*d", COMMAND_MAX_BYTES + 1, 0);
    ASSERT_CONTAINS(endless->stream.farewell.message, "too long");
    for (int i = 0; i < MAX_MESSAGES_A_SECOND; i++)
        rig_say(rig, bob, "@beat\n");
    ASSERT_CONTAINS(bob->stream.farewell.message, "in a second");
    assert_ann_goes_on();
}

TEST(a_peer_that_never_greets_is_dropped) {
    start();
    const End *mute = rig_connect(rig, RIG_USER);
    rig_wait(rig, TIME_TO_GREET - 1);
    ck_assert(mute->peer);
    rig_wait(rig, 1);
    ck_assert(!mute->peer);
    assert_ann_goes_on();
}

TEST(a_watcher_that_never_reads_costs_no_memory_and_is_dropped) {
    start();
    End *watcher = rig_join(rig, NULL);
    watcher->is_deaf = true;
    rig_wait(rig, TIME_TO_READ - SECOND);
    ck_assert_uint_lt(watcher->peer->output.capacity, 2048);
    rig_wait(rig, 2 * SECOND);
    ck_assert_int_eq(ann->stream.lobby.watchers, 0);
    assert_ann_goes_on();
}

TEST(other_users_need_a_public_game_and_get_few_connections) {
    start();
    ck_assert(!peers_connect(&rig->peers, RIG_USER + 1, rig->now));
    rig->server.lobby.is_public = true;
    for (int i = 0; i < MAX_PEERS_OF_A_STRANGER; i++)
        ck_assert(peers_connect(&rig->peers, RIG_USER + 1, rig->now));
    ck_assert(!peers_connect(&rig->peers, RIG_USER + 1, rig->now));
    ck_assert(peers_connect(&rig->peers, RIG_USER + 2, rig->now));
    rig_close(rig);
}

TEST(a_table_full_of_mute_connections_makes_room) {
    start();
    const End *oldest = rig_connect(rig, RIG_USER);
    for (int i = 2; i < MAX_PEERS; i++)
        ck_assert(peers_connect(&rig->peers, RIG_USER, ++rig->now));
    rig_settle(rig);
    ck_assert(!oldest->peer);
    ck_assert_int_eq(rig_join(rig, "bob")->stream.seat, 1);
    rig_close(rig);
}

TEST(a_name_reaches_others_as_plain_text) {
    start();
    rig_join(rig, "e\x1b[31m\xc2\x9bve");
    ck_assert_str_eq(ann->stream.lobby.seats[1].name, "e?[31m?ve");
    assert_ann_goes_on();
}

static void tell_ann(const char *text) {
    stream_add(&ann->stream, text, strlen(text));
    end_take_events(ann);
}

TEST(a_client_refuses_a_tick_with_the_wrong_hash) {
    start();
    rig_run(rig, 10);
    ann->is_deaf = true;
    rig_run(rig, 1);
    const char *bytes;
    char line[100] = "";
    const size_t size = peers_output(&rig->peers, ann->peer, &bytes, rig->now);
    ck_assert(size > 2 && size < sizeof line);
    memcpy(line, bytes, size);
    line[size - 2] = line[size - 2] == 'A' ? 'B' : 'A';
    tell_ann(line);
    ck_assert(ann->stream.has_failed);
    ASSERT_CONTAINS(ann->stream.farewell.message, "tick 11");
    ck_assert_int_eq(recording_length(&ann->match.recording), 10);
    rig_close(rig);
}

TEST(a_client_does_not_take_its_hosts_word_for_an_ending) {
    start();
    rig_run(rig, 10);
    tell_ann("end outcome=won wave=1 score=999999 ticks=10 hash=0000000000000001\n");
    ck_assert(recording_has_ended(&ann->stream.heard));
    ck_assert(!recording_has_ended(&ann->match.recording));
    rig_close(rig);
}

TEST(a_client_refuses_a_lobby_that_does_not_fit_the_game) {
    static const char *const lobby_states[] = {
        "@game 1 1 1 0 0 0 0 0 0 0 0 3 TEST arena\n",
        "@seat 1 2 0 9 0 0 0 0 bob\n@game 1 1 1 0 0 0 0 0 0 0 0 2 TEST arena\n"};
    for (size_t i = 0; i < COUNT_OF(lobby_states); i++) {
        start();
        tell_ann(lobby_states[i]);
        ASSERT_CONTAINS(ann->stream.farewell.message, "does not fit");
        rig_close(rig);
    }
}

TEST(a_client_bounds_a_line) {
    static char line[3 * LINE_MAX_BYTES];
    start();
    memset(line, 'x', sizeof line - 1);
    tell_ann(line);
    ASSERT_CONTAINS(ann->stream.farewell.message, "too long");
    rig_close(rig);
}
