// Who may have a seat: private games, removal, seats that are freed, and the rematch.
#include <inttypes.h>

#include "net/entry.h"
#include "net/pair.h"
#include "store/scores/scores.h"
#include "support/test.h"

static void start_two(const char *rules) {
    seat_two(rules);
    rig_run(rig, 5);
}

// One who knows no code.
static End *pass_by_as(uint32_t user, const char *name) {
    End *end = rig_connect(rig, user);
    end->is_seated = true;
    rig_say(rig, end, "@kirimai %d %s\n@name %s\n@play 0 0 %" PRId64 " 0\n", PROTOCOL_VERSION,
            simulation_version, name, rig->now);
    return end;
}

static End *pass_by(const char *name) {
    return pass_by_as(RIG_USER, name);
}

static End *watch_with(const char *lines) {
    End *end = rig_connect(rig, RIG_USER);
    rig_say(rig, end, "@kirimai %d %s\n%s@watch\n", PROTOCOL_VERSION, simulation_version, lines);
    return end;
}

static void quit(End *end) {
    rig_say(rig, end, "@quit\n");
    rig_hang_up(rig, end);
}

static const char *farewell(const End *end) {
    return end->stream.farewell.message;
}

static void take_over(void) {
    rig_replace_clock(rig, ann);
    rig_rejoin(rig, ann, "ann");
    rig_wait(rig, HEARTBEAT);
}

static void open_private(const char *rules) {
    rig = rig_open(rules, 3);
    rig->server.lobby.is_private = rig->match.recording.header.is_private = true;
    ann = rig_join(rig, "ann");
}

TEST(a_private_game_takes_only_those_with_the_code) {
    open_private(lasting_rules);
    ASSERT_CONTAINS(farewell(pass_by("cy")), "who have its code");
    ASSERT_CONTAINS(farewell(watch_with("")), "who have its code");
    ASSERT_CONTAINS(farewell(watch_with("@code TOST\n")), "who have its code");
    ck_assert_int_eq(watch_with("@code test\n")->games, 1);
    bob = rig_join(rig, "bob");
    rig_say(rig, ann, "@start\n");
    rig_hang_up(rig, bob);
    ck_assert_int_eq(pass_by("bob")->stream.seat, 1);
    rig_close(rig);
}

TEST(the_opener_of_a_private_game_who_drops_out_of_its_waiting_room_needs_no_code) {
    open_private(lasting_rules);
    bob = rig_join(rig, "bob");
    rig_hang_up(rig, ann);
    rig_say(rig, pass_by("ann"), "@remove 1 bob\n");
    ASSERT_CONTAINS(farewell(bob), "ann has removed you");
    rig_close(rig);
}

TEST(a_game_stays_private_through_a_takeover_a_rematch_and_a_resume) {
    open_private(brief_rules);
    rig_say(rig, ann, "@start\n");
    rig_run(rig, 5);
    take_over();
    ASSERT_CONTAINS(farewell(watch_with("")), "who have its code");
    rig_run(rig, 5000);
    rig_say(rig, ann, "@rematch\n");
    rig_run(rig, 5);
    ck_assert_int_eq(ann->match.game.ticks, 5);
    ASSERT_CONTAINS(farewell(watch_with("")), "who have its code");
    ck_assert(lobby_for_opening(&ann->match.recording, &(ClientPlan){.name = "ann"}).is_private);
    rig_close(rig);
}

TEST(a_challenge_is_private_until_it_is_met) {
    rig = rig_open(duel_rules, 2);
    rig->server.lobby.seats[1] = (LobbySeat){.name = "bob", .user = RIG_USER};
    ann = rig_join(rig, "ann");
    ASSERT_CONTAINS(farewell(watch_with("")), "who have its code");
    ck_assert_int_eq(pass_by("bob")->stream.seat, 1);
    ck_assert_int_eq(watch_with("")->games, 1);
    rig_close(rig);
}

TEST(another_release_is_told_not_to_list_a_private_game) {
    open_private(lasting_rules);
    End *other = rig_connect(rig, RIG_USER);
    other->is_deaf = true;
    rig_say(rig, other, "@kirimai 999 9.9\n@list\n");
    const char *bytes;
    char text[400];
    const size_t size = peers_output(&rig->peers, other->peer, &bytes, rig->now);
    snprintf(text, sizeof text, "%.*s", (int)size, bytes);
    ASSERT_CONTAINS(text, "\n@private\n@bye");
    rig_close(rig);
}

TEST(three_passers_by_do_not_fill_a_game_for_good) {
    rig = rig_open(lasting_rules, 4);
    ann = rig_join(rig, "ann");
    End *passers[] = {pass_by("bob"), pass_by("cy"), pass_by("di")};
    rig_run(rig, 5);
    for (size_t i = 0; i < COUNT_OF(passers); i++)
        quit(passers[i]);
    rig_run(rig, 1);
    ck_assert(seen_by_ann(1)->bot_steers && !seat_has_player(seen_by_ann(1)));
    take_over();
    ck_assert_int_eq(pass_by("di")->stream.seat, 3);
    ck_assert_int_eq(pass_by("ed")->stream.seat, 1);
    rig_run(rig, 1);
    ck_assert(!seen_by_ann(1)->bot_steers && seen_by_ann(2)->bot_steers);
    rig_close(rig);
}

TEST(a_lost_link_keeps_the_seat) {
    start_two(lasting_rules);
    rig_hang_up(rig, bob);
    rig_run(rig, 2 * STAND_IN_TICKS);
    ASSERT_CONTAINS(farewell(rig_join(rig, "cy")), "no free seat");
    ck_assert_int_eq(pass_by("bob")->stream.seat, 1);
    rig_close(rig);
}

static const char idle_rules[] =
    "[game]\nbase = arena\n[actor hero]\nhealth = 900\n[wave 1]\ndelay = 20000\n";

TEST(the_seat_of_one_who_stays_gone_is_free_and_theirs_until_another_takes_it) {
    start_two(idle_rules);
    rig_hang_up(rig, bob);
    rig_run(rig, SEAT_KEPT_TICKS - 1);
    ASSERT_CONTAINS(farewell(pass_by("cy")), "no free seat");
    rig_run(rig, 1);
    ck_assert_int_eq(seen_by_ann(1)->state, SEAT_FREED);
    bob = pass_by("bob");
    ck_assert_int_eq(bob->stream.seat, 1);
    rig_hang_up(rig, bob);
    rig_run(rig, SEAT_KEPT_TICKS - 1);
    ck_assert_int_eq(seen_by_ann(1)->state, SEAT_GONE);
    rig_run(rig, 1);
    ck_assert_int_eq(pass_by("cy")->stream.seat, 1);
    rig_close(rig);
}

static void resume_as(const char *name) {
    LobbyState *resumed = &ann->stream.lobby;
    *resumed = lobby_for_opening(&ann->match.recording, &(ClientPlan){.name = name});
    resumed->code = rig->server.lobby.code;
    resumed->seats[0].user = resumed->seats[1].user = resumed->opener.user = RIG_USER;
    rig_replace_clock(rig, ann);
    rig_say(rig, pass_by(name), "@start\n");
}

TEST(a_seat_is_kept_for_as_long_as_its_player_has_played_also_in_a_resumed_run) {
    enum { PLAYED = SEAT_KEPT_TICKS + 100 };
    for (int is_resumed = 0; is_resumed <= 1; is_resumed++) {
        seat_two(idle_rules);
        rig_run(rig, PLAYED);
        rig_hang_up(rig, bob);
        if (is_resumed)
            resume_as("ann");
        rig_run(rig, SEAT_KEPT_TICKS + 50);
        ASSERT_CONTAINS(farewell(pass_by("cy")), "no free seat");
        rig_run(rig, 50 + STAND_IN_TICKS);
        ck_assert_int_eq(pass_by("cy")->stream.seat, 1);
        rig_close(rig);
    }
}

TEST(the_opener_is_never_shut_out_by_a_passer_by) {
    start_two(idle_rules);
    rig_hang_up(rig, ann);
    rig_run(rig, SEAT_KEPT_TICKS + 1);
    ASSERT_CONTAINS(farewell(pass_by("cy")), "no free seat");
    ck_assert_int_eq(pass_by("ann")->stream.seat, 0);
    rig_close(rig);
}

TEST(friends_who_quit_in_turn_both_have_a_seat_in_the_resumed_run) {
    start_two(lasting_rules);
    quit(bob);
    rig_run(rig, 60);
    const LobbyState lobby = lobby_for_opening(&ann->match.recording, &(ClientPlan){.name = "ann"});
    ck_assert(lobby.seats[1].state == SEAT_GONE && strcmp(lobby.seats[1].name, "bob") == 0);
    rig_close(rig);
}

TEST(a_removed_player_is_told_and_cannot_come_back) {
    start_two(lasting_rules);
    rig_say(rig, bob, "@pause 1\n");
    rig_say(rig, ann, "@remove 1 bob\n");
    ck_assert_str_eq(farewell(bob), "ann has removed you from this game");
    ck_assert(!bob->stream.has_failed);
    rig_run(rig, 5);
    ck_assert(seen_by_ann(1)->bot_steers);
    ck_assert_str_eq(recording_holder(&ann->match.recording, 1, rig->match.game.ticks).player, "");
    take_over();
    ASSERT_CONTAINS(farewell(rig_join(rig, "bob")), "ann has removed you");
    ASSERT_CONTAINS(farewell(rig_join(rig, "BOB")), "ann has removed you");
    ASSERT_CONTAINS(farewell(watch_with("@name bob\n@code TEST\n")), "ann has removed you");
    End *cy = pass_by("cy");
    ck_assert_int_eq(cy->stream.seat, 1);
    rig_say(rig, ann, "@remove 1 cy\n");
    ASSERT_CONTAINS(farewell(cy), "ann has removed you");
    ASSERT_CONTAINS(farewell(pass_by("bob")), "ann has removed you");
    rig_close(rig);
}

static const char *credited_after_cy_comes(void) {
    static ScoreEntry entry;
    pass_by("cy");
    rig_run(rig, 5);
    entry = score_entry_of(&ann->match.recording, &(Player){.name = "ann"});
    return entry.players;
}

TEST(a_passer_by_does_not_take_the_credit_of_one_who_quit) {
    start_two(lasting_rules);
    rig_run(rig, 60);
    quit(bob);
    rig_run(rig, 2);
    ck_assert_str_eq(credited_after_cy_comes(), "ann, bob");
    rig_close(rig);
}

TEST(a_removed_player_loses_the_credit_even_if_the_seat_is_taken_at_once) {
    start_two(lasting_rules);
    rig_run(rig, 60);
    rig_say(rig, ann, "@remove 1 bob\n");
    ck_assert_str_eq(credited_after_cy_comes(), "ann, cy");
    rig_close(rig);
}

TEST(one_who_resumes_the_run_of_others_ends_their_credit) {
    start_two(lasting_rules);
    rig_run(rig, 60);
    resume_as("cy");
    rig_run(rig, 5);
    const ScoreEntry entry = score_entry_of(&rig->match.recording, &(Player){.name = "cy"});
    ck_assert_str_eq(entry.players, "cy, (bot)");
    rig_close(rig);
}

TEST(a_removed_user_does_not_come_back_under_another_name) {
    rig = rig_open(lasting_rules, 3);
    rig->server.lobby.is_public = true;
    ann = rig_join(rig, "ann");
    pass_by_as(RIG_USER + 1, "bob");
    rig_say(rig, ann, "@remove 1 bob\n");
    ck_assert_int_eq(seen_by_ann(1)->state, SEAT_EMPTY);
    ASSERT_CONTAINS(farewell(pass_by_as(RIG_USER + 1, "rob")), "ann has removed you");
    ck_assert_int_eq(pass_by_as(RIG_USER + 2, "cy")->stream.seat, 1);
    rig_close(rig);
}

TEST(only_the_opener_removes_and_only_the_one_who_was_meant) {
    start_two(lasting_rules);
    rig_say(rig, bob, "@remove 0 ann\n");
    rig_say(rig, ann, "@remove 0 ann\n@remove 1 cy\n@remove 3 \n");
    ck_assert_int_eq(lobby_count_connected(&rig->server.lobby), 2);
    rig_close(rig);
}

TEST(a_duel_is_not_won_by_removing_the_rival) {
    start_two(duel_rules);
    rig_say(rig, ann, "@remove 1 bob\n");
    rig_run(rig, 5);
    ck_assert(bob->peer && !game_is_over(&rig->match.game));
    rig_close(rig);
}

TEST(a_rematch_goes_on_without_one_who_does_not_answer) {
    finish_co_op();
    rig_wait(rig, 2 * REMATCH_WAIT);
    rig_say(rig, ann, "@rematch\n");
    ck_assert_int_eq(seen_by_ann(1)->seconds_left, REMATCH_WAIT / SECOND);
    rig_wait(rig, REMATCH_WAIT - SECOND);
    ck_assert(seat_is_missed(seen_by_ann(1)) && seen_by_ann(1)->seconds_left == 1);
    rig_wait(rig, SECOND);
    ck_assert_int_eq(ann->stream.lobby.state, GAME_PLAYING);
    ck_assert_str_eq(farewell(bob), "the rematch has begun without you");
    ck_assert(recording_has_ended(&bob->match.recording) && seen_by_ann(1)->bot_steers);
    ck_assert_int_eq(pass_by("bob")->stream.seat, 1);
    rig_close(rig);
}

TEST(a_rematch_waits_for_a_lost_link_once) {
    finish_co_op();
    rig_hang_up(rig, bob);
    rig_say(rig, ann, "@rematch\n");
    ck_assert_int_eq(seen_by_ann(1)->seconds_left, REMATCH_WAIT / SECOND);
    rig_wait(rig, REMATCH_WAIT);
    const Micros waits[] = {REMATCH_NOTICE, 0};
    for (size_t i = 0; i < COUNT_OF(waits); i++) {
        ck_assert_int_eq(ann->stream.lobby.state, GAME_PLAYING);
        rig_run(rig, 5000);
        rig_say(rig, ann, "@rematch\n");
        ck_assert_int_eq(seen_by_ann(1)->seconds_left, waits[i] / SECOND);
        rig_wait(rig, waits[i]);
    }
    ck_assert_int_eq(ann->stream.lobby.state, GAME_PLAYING);
    rig_close(rig);
}

TEST(one_who_comes_just_before_a_rematch_has_the_whole_wait) {
    finish_co_op();
    rig_hang_up(rig, bob);
    rig_say(rig, ann, "@rematch\n");
    rig_wait(rig, REMATCH_WAIT - SECOND);
    pass_by("bob");
    ck_assert_int_eq(seen_by_ann(1)->seconds_left, REMATCH_WAIT / SECOND);
    rig_close(rig);
}

TEST(a_rematch_is_off_when_the_one_who_asked_leaves) {
    finish_co_op();
    rig_say(rig, bob, "@rematch\n");
    quit(bob);
    rig_wait(rig, 2 * REMATCH_WAIT);
    ck_assert(ann->peer && ann->stream.lobby.state == GAME_OVER);
    ASSERT_CONTAINS(farewell(pass_by("cy")), "no free seat");
    rig_close(rig);
}

TEST(a_bot_takes_the_place_of_a_rival_who_has_quit) {
    start_two(duel_rules);
    quit(bob);
    rig_run(rig, 1);
    ck_assert_int_eq(ann->match.recording.ending.winner, 1);
    rig_say(rig, ann, "@rematch\n");
    rig_wait(rig, REMATCH_NOTICE + SECOND);
    ck_assert_int_eq(seen_by_ann(1)->state, SEAT_BOT);
    ck_assert(ann->match.game.ticks > 0 && !game_is_over(&ann->match.game));
    rig_close(rig);
}
