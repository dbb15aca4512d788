#include "match/rewind.h"
#include "match/record.h"
#include "support/rules_text.h"
#include "support/test.h"

static Match match;
static Rewind rewinder;
static Error error;

// It is followed only from that tick on, as a run that was resumed there is.
static void play(const char *rules, int64_t resumed_at, int64_t last_tick) {
    const MatchPlan plan = {.setup = {.seed = 1, .scale = 1},
                            .seats = {{.has_bot = true, .bot = BOT_SKILLED}}};
    rewind_fini(&rewinder);
    match_close(&match);
    REQUIRE(match_open_with(&match, &plan, rules_from_text(rules), &(ErrorSink){0}));
    REQUIRE(match_begin_recording(&match, false, &error));
    while (match.game.ticks < last_tick) {
        REQUIRE(match_tick(&match, (TickInput){0}, &error) && !match_is_over(&match));
        if (match.game.ticks >= resumed_at)
            rewind_follow(&rewinder, &match.game);
    }
}

// How far it goes back, having checked that it plays on to the same end.
static int64_t ticks_back(void) {
    const uint64_t hash = game_hash(&match.game);
    Game *past = rewind_go_back(&rewinder, &match);
    if (!past)
        return 0;
    const int64_t ticks = match.game.ticks - past->ticks;
    while (past->ticks < match.game.ticks)
        REQUIRE(playback_tick(&match.recording, past, &error) == PLAYBACK_SAME);
    REQUIRE(game_hash(past) == hash && game_hash(&match.game) == hash);
    return ticks;
}

static const char journey[] = "[game]\nbase = journey\n";

#define CROWD(number)                                                                              \
    "[game]\nhero = hero\n[actor hero]\nteam = 0\n[actor post]\nmove = fly\nspeed = 0.1\n"         \
    "[group posts]\nspawn = " #number " post\nx = 9000\nwidth = 8000\nheight = 8000\n"

TEST(a_room_goes_back_three_seconds_and_is_never_copied_in_play) {
    play(journey, 0, 700);
    ck_assert_int_eq(rewinder.copies[0].ticks + rewinder.copies[1].ticks, 0);
    ck_assert_int_eq(ticks_back(), REWIND_TICKS);
}

TEST(it_goes_back_no_further_than_the_start_of_the_room) {
    play(journey, 0, 50);
    ck_assert_int_eq(ticks_back(), 50);
    while (match.game.wave_start.wave == 1 || match.game.ticks < match.game.wave_start.ticks + 70)
        REQUIRE(match_tick(&match, (TickInput){0}, &error) && !match_is_over(&match));
    ck_assert_int_eq(ticks_back(), 70);
}

TEST(a_long_battle_goes_back_from_a_recent_copy) {
    static const int64_t ends[] = {200, 400};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        play(CROWD(1500), 0, ends[i]);
        ck_assert_int_gt(rewinder.copies[rewinder.newer].ticks, ends[i] - REWIND_TICKS);
        ck_assert_int_eq(ticks_back(), REWIND_TICKS);
    }
}

TEST(a_long_battle_that_was_just_resumed_goes_back_to_that_point) {
    play(CROWD(5000), 560, 600);
    ck_assert_int_eq(ticks_back(), 40);
}

TEST(a_huge_battle_is_neither_copied_nor_played_again) {
    play(CROWD(10000), REWIND_TICKS, REWIND_TICKS + 1);
    ck_assert_int_eq(rewinder.copies[0].ticks + rewinder.copies[1].ticks, 0);
    ck_assert_int_eq(ticks_back(), 0);
}
