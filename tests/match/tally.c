#include "match/snapshots.h"
#include "store/rules/reader.h"
#include "support/bout.h"
#include "support/rules_text.h"
#include "support/test.h"

static Match match;
static Tally live;
static Error error;

static void begin(Rules *rules, int seats) {
    Bout bout;
    match_close(&match);
    bout_begin_with(&bout, rules, (Setup){.seed = 3, .scale = 1, .seats = seats});
    REQUIRE(match_open_recording(&match, &bout.recording, &error));
    bout_fini(&bout);
}

static void play(Rules *rules, int seats, int64_t last_tick) {
    begin(rules, seats);
    for (int seat = 0; seat < seats; seat++)
        match_seat_bot(&match, seat, BOT_SKILLED);
    while (!match_is_over(&match) && match.game.ticks < last_tick)
        REQUIRE(match_tick(&match, (TickInput){0}, &error));
    live = match.tally;
}

static void replay_to(int64_t tick) {
    while (match.game.ticks < tick)
        REQUIRE(match_replay_tick(&match, &match.recording, &error) == PLAYBACK_SAME);
}

static Rules *skirmish_with(const char *more) {
    char text[4096];
    snprintf(text, sizeof text, "%s%s", skirmish_rules, more);
    return rules_from_text(text);
}

static Counts kills_of(const SeatTally *own) {
    return tally_kills(own, match.recording.rules);
}

static Counts damage_of(const SeatTally *own) {
    return tally_damage(own, match.recording.rules);
}

static int64_t total(Counts counts) {
    int64_t sum = 0;
    for (int i = 0; i < counts.count; i++)
        sum += counts.items[i].number;
    return sum;
}

static void expect_counts(Counts counts, const char *expected) {
    char text[1024] = "";
    for (int i = 0; i < counts.count; i++)
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s%d %s", i ? ", " : "",
                 (int)counts.items[i].number, counts.items[i].name);
    ck_assert_str_eq(text, expected);
}

TEST(kills_are_counted_by_kind_across_waves_with_the_most_first) {
    play(skirmish_with("[actor bear]\nlike = wolf\n[actor ant]\nlike = wolf\n"
                       "[actor rat]\nlike = wolf\n[wave 4]\nspawn = bear, ant, 5 rat\n"),
         1, 5000);
    ck_assert_int_eq(match.recording.ending.outcome, OUTCOME_WON);
    expect_counts(kills_of(&live.seats[0]), "5 rat, 4 wolf, 1 ant, 1 bear");
}

// The poison also harms on the last tick of each wave, whose entities are gone by then.
TEST(damage_adds_up_to_the_health_that_was_lost) {
    play(rules_from_text("[game]\nbase = arena\nlast_wave = 3\nwave_heal = 0\ndrop = upgrades\n"
                         "[upgrade dull]\ntimes = 9\n"
                         "[status poison]\nharm = 1\nevery = 1\n"
                         "[trigger sicken]\non = time\nevery = 1\nto = self\nstatus = poison\n"
                         "[actor hero]\nhealth = 90000\ntriggers = sicken\n"),
         1, 20000);
    ck_assert_int_eq(match.recording.ending.outcome, OUTCOME_WON);
    ck_assert_str_eq(damage_of(&live.seats[0]).items[0].name, "hero");
    ck_assert_int_eq(total(damage_of(&live.seats[0])), 90000 - game_summary(&match.game).health);
}

TEST(a_parry_counts_for_the_seat_that_made_it) {
    Rules *rules = rules_from_text(
        "[game]\nbase = arena\nlast_wave = 0\n[animation parry]\nloop = yes\nparry = yes\n"
        "[actor hero]\nguard = parry\nhealth = 1000\nmercy = 0\n"
        "[actor fog]\ntype = prop\nradius = 80\ntouch = 2\ntouch_every = 10\nknockback = 0\n"
        "[group fog]\nspawn = fog\nx = 180\ny = 90\n");
    begin(rules, 2);
    for (int tick = 0; tick < 35; tick++)
        REQUIRE(match_step(&match, (TickInput){{0, tick == 0 ? BUTTON_GUARD : 0}}, &error));
    live = match.tally;
    ck_assert_int_eq(live.seats[0].parries, 0);
    expect_counts(damage_of(&live.seats[0]), "8 fog");
    ck_assert_int_eq(live.seats[1].parries, 3);
    expect_counts(damage_of(&live.seats[1]), "2 fog");
}

// The fog strikes on the first tick and on every fortieth, and a guard parries for five.
static SeatTally guard_on(int first, int second) {
    begin(rules_from_text("[game]\nbase = arena\nlast_wave = 0\n"
                          "[animation parry]\nframes = 5\nparry = yes\n"
                          "[actor hero]\nguard = parry\nhealth = 1000\nmercy = 0\ndamaged = none\n"
                          "[actor fog]\ntype = prop\nradius = 80\ntouch = 2\ntouch_every = 40\n"
                          "[group fog]\nspawn = fog\nx = 180\ny = 90\n"),
          1);
    for (int tick = 0; tick < 115; tick++)
        REQUIRE(match_step(
            &match, (TickInput){{tick == first || tick == second ? BUTTON_GUARD : 0}}, &error));
    return match.tally.seats[0];
}

TEST(guards_that_miss_are_counted_as_early_or_late) {
    static const struct {
        int first, second, parries, early, late;
    } cases[] = {{38, 78, 2, 0, 0}, {28, 68, 0, 2, 0}, {45, 85, 0, 0, 2}, {28, 85, 0, 1, 1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const SeatTally own = guard_on(cases[i].first, cases[i].second);
        ck_assert_int_eq(own.parries, cases[i].parries);
        ck_assert_int_eq(own.early, cases[i].early);
        ck_assert_int_eq(own.late, cases[i].late);
    }
}

TEST(a_duel_is_counted_across_its_rounds) {
    play(rules_load("duel", &(ErrorSink){0}), 2, 40000);
    ck_assert(game_is_over(&match.game) && match.recording.checkpoints.count > 1);
    for (int seat = 0; seat < 2; seat++)
        ck_assert_int_eq(total(kills_of(&live.seats[seat])), match.game.world.scores[seat].kills);
    ck_assert_int_gt(total(kills_of(&live.seats[match.recording.ending.winner - 1])), 1);
}

static void expect_same_at_the_end(void) {
    replay_to(recording_length(&match.recording));
    REQUIRE(tally_complete(&match.tally, &match.recording));
    REQUIRE(memcmp(match.tally.met, live.met, sizeof live.met) == 0);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const SeatTally *own = &match.tally.seats[seat], *played = &live.seats[seat];
        REQUIRE(own->parries == played->parries);
        REQUIRE(own->early == played->early && own->late == played->late);
        REQUIRE(own->last_wound.source == played->last_wound.source);
        REQUIRE(memcmp(own->actors, played->actors, sizeof own->actors) == 0);
        REQUIRE(total(damage_of(own)) == total(damage_of(played)));
        REQUIRE(memcmp(match.tally.deeds.seats[seat].best, live.deeds.seats[seat].best,
                       sizeof live.deeds.seats[seat].best) == 0);
    }
}

TEST(a_replay_from_any_checkpoint_or_snapshot_comes_to_the_same_tally) {
    static const struct {
        const char *rules;
        int seats;
    } games[] = {{"journey", 1}, {"journey", 2}, {"duel", 3}};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        play(rules_load(games[i].rules, &(ErrorSink){0}), games[i].seats, 6000);
        const Checkpoints *all = &match.recording.checkpoints;
        ck_assert(all->count > 1 &&
                  kills_of(&live.seats[0]).count + damage_of(&live.seats[0]).count > 0);
        for (size_t wave = 0; wave < all->count; wave++) {
            Snapshots snapshots = {0};
            const int64_t start = all->items[wave].ticks;
            REQUIRE(match_rewind(&match, start, &error));
            replay_to((start + recording_length(&match.recording)) / 2);
            REQUIRE(snapshots_save(&snapshots, 0, &match, &error));
            expect_same_at_the_end();
            REQUIRE(snapshots_load(&snapshots, 0, &match, &error));
            expect_same_at_the_end();
            snapshots_fini(&snapshots);
        }
    }
}

TEST(a_new_game_starts_a_new_tally) {
    play(skirmish_with(""), 1, 5000);
    REQUIRE(match_reset(&match, 1, &error));
    expect_counts(kills_of(&live.seats[0]), "4 wolf");
    expect_counts(kills_of(&match.tally.seats[0]), "");
}

TEST(waves_that_play_differently_are_not_counted) {
    play(skirmish_with(""), 1, 5000);
    const int64_t second = match.recording.checkpoints.items[1].ticks;
    REQUIRE(match_rewind(&match, second, &error));
    replay_to(recording_length(&match.recording));
    match.recording.ticks.items[second - 1].check ^= 1;
    ck_assert(!tally_complete(&match.tally, &match.recording));
    ck_assert_int_eq(match.tally.first_tick, second);
    expect_counts(kills_of(&match.tally.seats[0]), "3 wolf");
}
