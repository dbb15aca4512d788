// The clock's decisions: seats, ticks, absence and rematches.
#include <inttypes.h>

#include "net/entry.h"
#include "net/pair.h"
#include "support/test.h"

static Buttons last_buttons(int seat) {
    return rig->match.recording.ticks.items[rig->match.recording.ticks.count - 1].input.seats[seat];
}

static void assert_in_step(const End *end) {
    ck_assert_str_eq(end->stream.farewell.message, "");
    ck_assert_int_eq(end->match.game.ticks, rig->match.game.ticks);
    ck_assert_uint_eq(game_hash(&end->match.game), game_hash(&rig->match.game));
    ck_assert_int_eq(recording_length(&end->match.recording), rig->match.game.ticks);
}

static void assert_stands_still(void) {
    const int64_t before = rig->match.game.ticks;
    rig_wait(rig, 2 * SECOND);
    ck_assert_int_eq(rig->match.game.ticks, before);
}

TEST(a_game_waits_until_its_seats_are_full) {
    rig = rig_open(lasting_rules, 2);
    ann = rig_join(rig, "ann");
    assert_stands_still();
    ck_assert_int_eq(ann->stream.lobby.state, GAME_WAITING);
    bob = rig_join(rig, "bob");
    rig_run(rig, 100);
    ck_assert_int_eq(ann->stream.lobby.state, GAME_PLAYING);
    ck_assert_int_eq(bob->stream.seat, 1);
    ck_assert_str_eq(recording_holder(&ann->match.recording, 1, 0).player, "bob");
    ck_assert_uint_eq(ann->match.recording.header.id, bob->match.recording.header.id);
    assert_in_step(ann);
    assert_in_step(bob);
    ASSERT_CONTAINS(rig_join(rig, "cy")->stream.farewell.message, "no free seat");
    rig_close(rig);
}

TEST(whoever_leaves_a_waiting_game_frees_the_seat) {
    rig = rig_open(lasting_rules, 3);
    ann = rig_join(rig, "ann");
    rig_hang_up(rig, rig_join(rig, "bob"));
    ck_assert_int_eq(seen_by_ann(1)->state, SEAT_EMPTY);
    ck_assert(!game_server_is_deserted(&rig->server));
    rig_hang_up(rig, ann);
    ck_assert(game_server_is_deserted(&rig->server));
    rig_close(rig);
}

TEST(bots_take_the_empty_seats_and_give_them_up_to_newcomers) {
    rig = rig_open(lasting_rules, 2);
    ann = rig_join(rig, "ann");
    rig_say(rig, ann, "@start\n");
    Buttons pressed = 0;
    for (int i = 0; i < 300; i++) {
        rig_run(rig, 1);
        pressed |= last_buttons(1);
    }
    ck_assert(pressed & BUTTON_ATTACK);
    ck_assert(seen_by_ann(1)->bot_steers);
    bob = rig_join(rig, "bob");
    rig_run(rig, 1);
    ck_assert_int_eq(recording_holder(&bob->match.recording, 1, 299).driver, DRIVER_BOT);
    ck_assert_int_eq(recording_holder(&bob->match.recording, 1, 300).driver, DRIVER_KEYS);
    assert_in_step(bob);
    rig_close(rig);
}

TEST(directions_are_held_and_taps_are_latched) {
    seat_two(lasting_rules);
    rig_run(rig, 1);
    rig_say(rig, bob, "@press %d %d\n", BUTTON_LEFT, BUTTON_ATTACK);
    rig_say(rig, ann, "@press %d 0\n@press 0 0\n", BUTTON_DASH);
    rig_run(rig, 1);
    ck_assert_int_eq(last_buttons(0), BUTTON_DASH);
    ck_assert_int_eq(last_buttons(1), BUTTON_LEFT | BUTTON_ATTACK);
    rig_run(rig, 1);
    ck_assert_int_eq(last_buttons(0), 0);
    ck_assert_int_eq(last_buttons(1), BUTTON_LEFT);
    rig_close(rig);
}

TEST(ticks_keep_their_rate_and_hits_delay_them_a_little) {
    seat_two(lasting_rules);
    rig_say(rig, ann, "@press %d 0\n", BUTTON_ATTACK);
    const Micros began = rig->now;
    Micros longest = 0;
    for (int i = 0; i < 20 * TICKS_PER_SECOND; i++) {
        const Micros before = rig->now;
        rig_run(rig, 1);
        longest = micros_max(longest, rig->now - before);
    }
    ck_assert(longest > 2 * SECOND / TICKS_PER_SECOND && longest < 70 * MILLISECOND);
    ck_assert(rig->now - began >= 20 * SECOND && rig->now - began < 22 * SECOND);
    rig_close(rig);
}

TEST(a_bot_stands_in_after_three_seconds_away) {
    seat_two(lasting_rules);
    rig_say(rig, bob, "@press %d 0\n@away 1\n", BUTTON_LEFT);
    rig_run(rig, STAND_IN_TICKS - 1);
    ck_assert_int_eq(last_buttons(1), 0);
    ck_assert(!seen_by_ann(1)->bot_steers);
    ck_assert_int_eq(seen_by_ann(1)->seconds_left, 1);
    rig_run(rig, 2);
    ck_assert(seen_by_ann(1)->bot_steers);
    const SeatHolder holder = recording_holder(&ann->match.recording, 1, rig->match.game.ticks);
    ck_assert(holder.driver == DRIVER_BOT && strcmp(holder.player, "bob") == 0);
    rig_say(rig, bob, "@away 0\n");
    rig_run(rig, 1);
    ck_assert_int_eq(last_buttons(1), BUTTON_LEFT);
    assert_in_step(bob);
    rig_close(rig);
}

TEST(a_silent_player_is_away_and_stops_nobody) {
    seat_two(lasting_rules);
    bob->is_stopped = true;
    rig_run(rig, 10 * TICKS_PER_SECOND);
    ck_assert(seen_by_ann(1)->state == SEAT_AWAY && seen_by_ann(1)->bot_steers);
    bob->is_stopped = false;
    rig_run(rig, 2);
    ck_assert_int_eq(seen_by_ann(1)->state, SEAT_PRESENT);
    assert_in_step(bob);
    rig_close(rig);
}

TEST(the_clock_stops_when_everyone_is_away) {
    seat_two(lasting_rules);
    rig_say(rig, ann, "@away 1\n");
    rig_hang_up(rig, bob);
    assert_stands_still();
    rig_say(rig, ann, "@away 0\n");
    rig_wait(rig, SECOND / 2);
    ck_assert_int_eq(rig->match.game.ticks, TICKS_PER_SECOND / 2);
    rig_close(rig);
}

TEST(anyone_may_lift_a_pause) {
    seat_two(lasting_rules);
    rig_say(rig, bob, "@pause 1\n");
    assert_stands_still();
    ck_assert_int_eq(ann->stream.lobby.paused_by, 2);
    rig_say(rig, ann, "@pause 0\n");
    rig_run(rig, 5);
    ck_assert_int_eq(bob->stream.lobby.paused_by, 0);
    rig_close(rig);
}

TEST(the_newest_connection_has_the_seat) {
    seat_two(lasting_rules);
    rig_run(rig, 30);
    End *again = rig_join(rig, "bob");
    ck_assert_int_eq(again->stream.seat, 1);
    ASSERT_CONTAINS(bob->stream.farewell.message, "another terminal");
    // An older client that has only now found the clock does not take it back.
    End *older = rig_connect(rig, RIG_USER);
    rig_say(rig, older, "@kirimai %d %s\n@name bob\n@play 0 0 1 0\n", PROTOCOL_VERSION,
            simulation_version);
    ASSERT_CONTAINS(older->stream.farewell.message, "another terminal");
    rig_run(rig, 30);
    ck_assert_int_eq(seen_by_ann(1)->state, SEAT_PRESENT);
    assert_in_step(again);
    rig_close(rig);
}

TEST(nobody_takes_the_seat_of_another) {
    seat_two(lasting_rules);
    rig->server.lobby.is_public = true;
    rig_hang_up(rig, bob);
    ASSERT_CONTAINS(rig_join(rig, "cy")->stream.farewell.message, "no free seat");
    ASSERT_CONTAINS(rig_join(rig, "Bob")->stream.farewell.message, "is called bob");
    End *stranger = rig_connect(rig, RIG_USER + 1);
    rig_say(rig, stranger, "@kirimai %d %s\n@name bob\n@play 0 0 %" PRId64 " 0\n", PROTOCOL_VERSION,
            simulation_version, rig->now);
    ASSERT_CONTAINS(stranger->stream.farewell.message, "is called bob");
    ck_assert_int_eq(seen_by_ann(1)->state, SEAT_GONE);
    rig_close(rig);
}

TEST(a_duel_is_forfeited_after_the_grace_period) {
    seat_two(duel_rules);
    rig_say(rig, bob, "@pause 1\n@away 1\n");
    rig_run(rig, FORFEIT_TICKS - 1);
    ck_assert(!seen_by_ann(1)->bot_steers);
    rig_say(rig, bob, "@away 0\n");
    rig_hang_up(rig, bob);
    rig_run(rig, FORFEIT_TICKS);
    ck_assert(!game_is_over(&rig->match.game));
    rig_run(rig, 1);
    ck_assert_int_eq(last_buttons(1), BUTTON_FORFEIT);
    ck_assert_int_eq(ann->match.recording.ending.winner, 1);
    rig_close(rig);
}

TEST(whoever_resigns_a_duel_forfeits_at_once) {
    seat_two(duel_rules);
    rig_run(rig, 5);
    rig_say(rig, ann, "@resign\n");
    rig_run(rig, 1);
    ck_assert_int_eq(bob->match.recording.ending.winner, 2);
    rig_close(rig);
}

TEST(whoever_resigns_to_a_bot_sees_the_end_and_may_have_a_rematch) {
    rig = rig_open(duel_rules, 2);
    ann = rig_join(rig, "ann");
    rig_say(rig, ann, "@start\n@away 1\n@resign\n");
    rig_run(rig, 1);
    ck_assert_int_eq(ann->match.recording.ending.winner, 2);
    rig_say(rig, ann, "@away 0\n@rematch\n");
    rig_run(rig, 5);
    ck_assert(rig->match.game.ticks == 5 && !game_is_over(&rig->match.game));
    rig_close(rig);
}

TEST(a_bot_keeps_its_seat_during_a_duel) {
    rig = rig_open(duel_rules, 2);
    ann = rig_join(rig, "ann");
    rig_say(rig, ann, "@start\n");
    ASSERT_CONTAINS(rig_join(rig, "bob")->stream.farewell.message, "no free seat");
    rig_close(rig);
}

TEST(weapons_are_chosen_until_the_start) {
    rig = rig_open(duel_rules, 3);
    ann = rig_join(rig, "ann");
    End *typo = rig_connect(rig, RIG_USER);
    rig_say(rig, typo, "@kirimai %d %s\n@name bob\n@weapon speer\n@play 0 0 1 0\n",
            PROTOCOL_VERSION, simulation_version);
    ASSERT_CONTAINS(typo->stream.farewell.message, "did you mean \"spear\"?");
    bob = rig_connect(rig, RIG_USER);
    rig_say(rig, bob, "@kirimai %d %s\n@name bob\n@weapon Spear\n@play 0 0 1 0\n", PROTOCOL_VERSION,
            simulation_version);
    rig_say(rig, ann, "@choose 1\n@choose 2\n@start\n@choose 0\n");
    const int *weapons = ann->match.game.setup.weapons;
    ck_assert(weapons[0] == 1 && weapons[1] == 1 && weapons[2] == 0);
    ck_assert_int_eq(seen_by_ann(0)->weapon, 1);
    rig_close(rig);
}

TEST(a_stepped_tick_waits_for_every_seat) {
    rig = rig_open(lasting_rules, 2);
    rig->server.lobby.is_stepped = true;
    ann = rig_join(rig, "ann");
    bob = rig_join(rig, "bob");
    rig_say(rig, ann, "@step 1 %d\n", BUTTON_UP);
    assert_stands_still();
    rig_say(rig, bob, "@step 1 %d\n", BUTTON_DOWN);
    ck_assert_int_eq(rig->match.game.ticks, 1);
    ck_assert(last_buttons(0) == BUTTON_UP && last_buttons(1) == BUTTON_DOWN);
    for (int tick = 2; tick <= 2 * MAX_MESSAGES_A_SECOND; tick++) {
        rig_say(rig, ann, "@step %d 0\n", tick);
        rig_say(rig, bob, "@step %d 0\n", tick);
    }
    ck_assert_int_eq(rig->match.game.ticks, INT64_C(2) * MAX_MESSAGES_A_SECOND);
    assert_in_step(ann);
    rig_close(rig);
}

TEST(a_rematch_begins_when_all_have_asked) {
    finish_co_op();
    const RecordingHeader first = ann->match.recording.header;
    ck_assert_uint_eq(ann->match.recording.ending.hash, rig->match.recording.ending.hash);
    rig_say(rig, ann, "@rematch\n");
    ck_assert_int_eq(bob->stream.lobby.state, GAME_OVER);
    ck_assert(bob->stream.lobby.seats[0].wants_rematch);
    rig_say(rig, bob, "@rematch\n");
    rig_run(rig, 3);
    ck_assert_int_eq(rig->match.game.ticks, 3);
    ck_assert(ann->match.recording.header.id != first.id);
    ck_assert(ann->match.recording.header.setup.seed != first.setup.seed);
    ck_assert_int_eq(seen_by_ann(2)->state, SEAT_BOT);
    assert_in_step(bob);
    rig_close(rig);
}

TEST(a_latecomer_has_the_whole_run_and_plays_only_the_last_wave) {
    finish_co_op();
    End *late = rig_connect(rig, RIG_USER);
    late->is_deaf = true;
    rig_say(rig, late, "@kirimai %d %s\n@watch\n", PROTOCOL_VERSION, simulation_version);
    const char *bytes;
    for (size_t size; (size = peers_output(&rig->peers, late->peer, &bytes, rig->now)) > 0;) {
        stream_add(&late->stream, bytes, size);
        peers_sent(late->peer, size, rig->now);
    }
    Error error;
    ck_assert_int_eq(stream_next(&late->stream), CLIENT_NEW_GAME);
    ck_assert(stream_load(&late->stream, &late->match, &error));
    ck_assert(late->match.game.ticks > 0 &&
              late->match.game.ticks == rig->match.game.wave_start.ticks);
    ck_assert(!recording_has_ended(&late->match.recording));
    end_take_events(late);
    assert_in_step(late);
    ck_assert(recording_has_ended(&late->match.recording));
    ck_assert_uint_eq(late->match.recording.seats.count, rig->match.recording.seats.count);
    ck_assert_int_eq(ann->stream.lobby.watchers, 1);
    rig_close(rig);
}

TEST(a_new_clock_gets_the_tick_that_only_another_player_heard) {
    seat_two(lasting_rules);
    rig_run(rig, 50);
    ann->is_deaf = true;
    rig_say(rig, bob, "@press 0 %d\n", BUTTON_DASH);
    rig_run(rig, 1);
    ann->is_deaf = false;
    rig_replace_clock(rig, ann);
    ck_assert_int_eq(rig->match.game.ticks, 50);
    rig_rejoin(rig, ann, "ann");
    rig_wait(rig, HEARTBEAT / 2);
    const int games = bob->games;
    rig_rejoin(rig, bob, "bob");
    ck_assert_int_eq(rig->match.game.ticks, 51);
    ck_assert_int_eq(last_buttons(1), BUTTON_DASH);
    rig_run(rig, 20);
    ck_assert_int_eq(bob->games, games);
    assert_in_step(ann);
    assert_in_step(bob);
    rig_close(rig);
}

TEST(a_client_that_knows_more_than_the_new_clock_loads_the_game_again) {
    seat_two(lasting_rules);
    End *watcher = rig_join(rig, NULL);
    ann->is_deaf = true;
    rig_say(rig, bob, "@press %d 0\n", BUTTON_UP);
    rig_run(rig, 10);
    ann->is_deaf = false;
    rig_replace_clock(rig, ann);
    rig_rejoin(rig, ann, "ann");
    rig_run(rig, 20);
    rig_rejoin(rig, watcher, NULL);
    ck_assert_int_eq(watcher->games, 2);
    assert_in_step(watcher);
    rig_close(rig);
}

TEST(a_resumed_run_keeps_the_seats_of_its_players) {
    rig = rig_open(lasting_rules, 3);
    ann = rig_join(rig, "ann");
    rig_join(rig, "bob");
    rig_say(rig, ann, "@start\n");
    rig_run(rig, 10);
    const LobbyState lobby = lobby_for_opening(&ann->match.recording, &(ClientPlan){.name = "bob"});
    ck_assert(lobby.seats[0].state == SEAT_GONE && strcmp(lobby.seats[0].name, "ann") == 0);
    ck_assert_int_eq(lobby.seats[1].state, SEAT_PRESENT);
    ck_assert_int_eq(lobby.seats[2].state, SEAT_BOT);
    rig_close(rig);
}
