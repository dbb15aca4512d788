#include "match/tally.h"
#include "store/rules/reader.h"
#include "support/bout.h"
#include "support/rules_text.h"
#include "support/test.h"

static Bout bout;
static Tally live;
static Error error;

// Bots play, and then the recording is played again from its start, to be counted.
static void play(Rules *rules, int seats, int64_t last_tick) {
    const Setup setup = {.seed = 3, .scale = 1, .seats = seats};
    bout_fini(&bout);
    bout_begin_with(&bout, rules, setup);
    bout_let_bot_play(&bout, last_tick);
    game_fini(&bout.game);
    REQUIRE(game_init(&bout.game, rules, setup, &error));
    live = (Tally){0};
    while (bout.game.ticks < recording_length(&bout.recording)) {
        REQUIRE(playback_tick(&bout.recording, &bout.game, &error) == PLAYBACK_SAME);
        tally_from_events(&live, &bout.game.world);
    }
}

static Rules *skirmish_with(const char *more) {
    char text[4096];
    snprintf(text, sizeof text, "%s%s", skirmish_rules, more);
    return rules_from_text(text);
}

static int64_t total(const Counts *counts) {
    int64_t sum = 0;
    for (int i = 0; i < counts->count; i++)
        sum += counts->items[i].number;
    return sum;
}

static void expect_counts(const Counts *counts, const char *expected) {
    char text[1024] = "";
    for (int i = 0; i < counts->count; i++)
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s%d %s", i ? ", " : "",
                 (int)counts->items[i].number, counts->items[i].name);
    ck_assert_str_eq(text, expected);
}

static void expect_same_counts(const Counts *a, const Counts *b) {
    REQUIRE(a->count == b->count);
    for (int i = 0; i < a->count; i++)
        REQUIRE(a->items[i].number == b->items[i].number &&
                strcmp(a->items[i].name, b->items[i].name) == 0);
}

TEST(kills_are_counted_by_kind_across_waves_with_the_most_first) {
    play(skirmish_with("[actor bear]\nlike = wolf\n[actor ant]\nlike = wolf\n"
                       "[actor rat]\nlike = wolf\n[wave 4]\nspawn = bear, ant, 5 rat\n"),
         1, 5000);
    ck_assert_int_eq(bout.recording.ending.outcome, OUTCOME_WON);
    expect_counts(&live.seats[0].kills, "5 rat, 4 wolf, 1 ant, 1 bear");
}

// The poison also harms on the last tick of each wave, whose entities are gone by then.
TEST(damage_adds_up_to_the_health_that_was_lost) {
    play(rules_from_text("[game]\nbase = arena\nlast_wave = 3\nwave_heal = 0\ndrop = upgrades\n"
                         "[upgrade dull]\ntimes = 9\n"
                         "[status poison]\nharm = 1\nevery = 1\n"
                         "[trigger sicken]\non = time\nevery = 1\nto = self\nstatus = poison\n"
                         "[actor hero]\nhealth = 90000\ntriggers = sicken\n"),
         1, 20000);
    ck_assert_int_eq(bout.recording.ending.outcome, OUTCOME_WON);
    ck_assert_str_eq(live.seats[0].damage.items[0].name, "hero");
    ck_assert_int_eq(total(&live.seats[0].damage), 90000 - game_summary(&bout.game).health);
}

TEST(a_parry_counts_for_the_seat_that_made_it) {
    Rules *rules = rules_from_text(
        "[game]\nbase = arena\nlast_wave = 0\n[animation parry]\nloop = yes\nparry = yes\n"
        "[actor hero]\nguard = parry\nhealth = 1000\nmercy = 0\n"
        "[actor fog]\ntype = prop\nradius = 80\ntouch = 2\ntouch_every = 10\nknockback = 0\n"
        "[group fog]\nspawn = fog\nx = 180\ny = 90\n");
    bout_begin_with(&bout, rules, (Setup){.seed = 1, .scale = 1, .seats = 2});
    for (int tick = 0; tick < 35; tick++) {
        bout_tick_all(&bout, (TickInput){{0, tick == 0 ? BUTTON_GUARD : 0}});
        tally_from_events(&live, &bout.game.world);
    }
    ck_assert_int_eq(live.seats[0].parries, 0);
    expect_counts(&live.seats[0].damage, "8 fog");
    ck_assert_int_eq(live.seats[1].parries, 3);
    expect_counts(&live.seats[1].damage, "2 fog");
}

TEST(a_duel_is_counted_across_its_rounds) {
    play(rules_load("duel", &(ErrorSink){0}), 2, 40000);
    ck_assert(game_is_over(&bout.game) && bout.recording.checkpoints.count > 1);
    for (int seat = 0; seat < 2; seat++)
        ck_assert_int_eq(total(&live.seats[seat].kills), bout.game.world.scores[seat].kills);
    ck_assert_int_gt(total(&live.seats[bout.recording.ending.winner - 1].kills), 1);
}

static Tally counted_from(const WaveStart *checkpoint) {
    Tally tally;
    REQUIRE(game_restore(&bout.game, checkpoint, &error));
    tally_restart(&tally, &bout.game);
    while (bout.game.ticks < recording_length(&bout.recording)) {
        REQUIRE(playback_tick(&bout.recording, &bout.game, &error) == PLAYBACK_SAME);
        tally_from_events(&tally, &bout.game.world);
    }
    return tally;
}

TEST(a_tally_from_any_checkpoint_comes_to_the_same_once_earlier_waves_are_added) {
    static const struct {
        const char *rules;
        int seats;
    } games[] = {{"journey", 1}, {"journey", 2}, {"duel", 3}};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        play(rules_load(games[i].rules, &(ErrorSink){0}), games[i].seats, 5000);
        const Checkpoints *all = &bout.recording.checkpoints;
        ck_assert(all->count > 1 && live.seats[0].kills.count + live.seats[0].damage.count > 0);
        for (size_t wave = 0; wave < all->count; wave++) {
            Tally tally = counted_from(&all->items[wave]);
            for (size_t left = wave; left > 0; left--)
                REQUIRE(!tally_is_whole(&tally) &&
                        tally_add_earlier_wave(&tally, &bout.recording, &error));
            REQUIRE(tally_is_whole(&tally));
            for (int seat = 0; seat < MAX_SEATS; seat++) {
                REQUIRE(tally.seats[seat].parries == live.seats[seat].parries);
                expect_same_counts(&tally.seats[seat].kills, &live.seats[seat].kills);
                expect_same_counts(&tally.seats[seat].damage, &live.seats[seat].damage);
            }
        }
    }
}

TEST(a_wave_that_plays_differently_is_not_counted) {
    play(skirmish_with(""), 1, 5000);
    const WaveStart *second = &bout.recording.checkpoints.items[1];
    Tally tally = counted_from(second);
    bout.recording.ticks.items[second->ticks - 1].check ^= 1;
    ck_assert(!tally_add_earlier_wave(&tally, &bout.recording, &error) && !tally_is_whole(&tally));
    expect_counts(&tally.seats[0].kills, "3 wolf");
}
