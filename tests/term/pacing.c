#include "base/array.h"
#include "input/buttons.h"
#include "support/test.h"
#include "term/pacing/adaptive_detail.h"
#include "term/pacing/flow.h"
#include "term/pacing/rate.h"

typedef struct {
    int frames;
    Micros oldest; // the greatest age of a frame on arrival
    bool stalled;
} Outcome;

// Offers a frame each tick to a link with a queue that never overflows, for 30 seconds. It
// measures the last 10.
static Outcome simulate(Flow *flow, Micros start, int64_t bytes_a_second, Micros round_trip,
                        size_t frame_bytes) {
    Micros answers[30 * TICKS_PER_SECOND], free_at = start, next_tick = start;
    int asked = 0, answered = 0;
    bool stale = false;
    Outcome outcome = {0};
    for (Micros now = start; now < start + 30 * SECOND || answered < asked; now += MILLISECOND) {
        for (; answered < asked && answers[answered] <= now; answered++)
            flow_answered(flow, now);
        outcome.stalled |= flow_is_stalled(flow, now);
        if (now >= next_tick && now < start + 30 * SECOND) {
            stale = true;
            next_tick += SECOND / TICKS_PER_SECOND + 1;
        }
        if (!stale || !flow_has_room(flow))
            continue;
        stale = false;
        free_at = micros_max(free_at, now) + (Micros)frame_bytes * SECOND / bytes_a_second;
        const bool asks = flow_wants_query(flow);
        flow_sent(flow, frame_bytes, asks, now);
        if (asks)
            answers[asked++] = free_at + round_trip;
        if (now >= start + 20 * SECOND) {
            outcome.frames++;
            outcome.oldest = micros_max(outcome.oldest, free_at + round_trip / 2 - now);
        }
    }
    return outcome;
}

TEST(a_fast_long_link_gets_every_frame) {
    for (Micros trip = 0; trip <= 400 * MILLISECOND; trip += 100 * MILLISECOND) {
        Flow flow = flow_start();
        ck_assert_int_ge(simulate(&flow, 0, 1250000, trip, 400).frames, 590);
    }
}

TEST(a_modem_gets_fewer_frames_and_not_older_ones) {
    Flow flow = flow_start();
    const Outcome outcome = simulate(&flow, 0, 7000, 100 * MILLISECOND, 400);
    ck_assert_int_ge(outcome.frames, 100);
    ck_assert_int_le(outcome.oldest, 300 * MILLISECOND);
}

TEST(large_frames_slow_a_modem_even_one_at_a_time_but_not_a_long_fast_link) {
    for (int64_t speed = 7000; speed <= 7000000; speed *= 1000) {
        Flow flow = flow_start();
        flow_sent(&flow, 4, true, 0);
        flow_answered(&flow, 100 * MILLISECOND);
        simulate(&flow, SECOND, speed, 100 * MILLISECOND, 2000);
        ck_assert(flow_is_slowed_by_bytes(&flow, 40 * SECOND) == (speed == 7000));
    }
}

TEST(frames_that_wait_behind_a_large_one_are_no_stall) {
    Flow flow = flow_start();
    flow_sent(&flow, 4, true, 0);
    flow_answered(&flow, 100 * MILLISECOND);
    flow_sent(&flow, 14000, true, SECOND);
    flow_sent(&flow, 400, true, SECOND);
    ck_assert(!flow_is_stalled(&flow, 3 * SECOND));
    flow_answered(&flow, 3 * SECOND);
    ck_assert(!flow_is_stalled(&flow, 3 * SECOND + 500 * MILLISECOND));
    ck_assert(flow_is_stalled(&flow, 3 * SECOND + 700 * MILLISECOND));
}

TEST(a_quiet_screen_does_not_open_the_window_for_a_busy_one_to_flood) {
    Flow flow = flow_start();
    ck_assert_int_ge(simulate(&flow, 0, 7000, 100 * MILLISECOND, 40).frames, 590);
    ck_assert_int_le(flow.half_frames / 2, 10);
}

TEST(the_window_recovers_when_the_route_gets_longer) {
    Flow flow = flow_start();
    simulate(&flow, 0, 1250000, 10 * MILLISECOND, 400);
    const Outcome outcome = simulate(&flow, 40 * SECOND, 1250000, 200 * MILLISECOND, 400);
    ck_assert_int_ge(outcome.frames, 590);
    ck_assert(!outcome.stalled);
}

TEST(a_terminal_that_never_answers_is_asked_once_and_never_held_back) {
    Flow flow = flow_start();
    for (int frame = 0; frame < 1000; frame++) {
        REQUIRE(flow_has_room(&flow) && flow_wants_query(&flow) == (frame == 0));
        flow_sent(&flow, 100, frame == 0, frame * SECOND);
    }
    ck_assert(!flow_is_stalled(&flow, 1000 * SECOND));
}

static Flow answered_after(Micros round_trip) {
    Flow flow = flow_start();
    flow_sent(&flow, 300, true, SECOND - round_trip);
    flow_answered(&flow, SECOND);
    return flow;
}

TEST(a_fast_link_is_trusted_briefly_and_not_with_a_much_larger_frame) {
    Flow flow = answered_after(2 * MILLISECOND);
    ck_assert(flow_trusts(&flow, 900, SECOND + 50 * MILLISECOND));
    ck_assert(!flow_trusts(&flow, 9000, SECOND + 50 * MILLISECOND));
    ck_assert(!flow_trusts(&flow, 300, SECOND + 100 * MILLISECOND));
    flow_sent(&flow, 900, false, SECOND);
    flow_sent(&flow, 300, true, SECOND);
    ck_assert(!flow_trusts(&flow, 300, SECOND));
    ck_assert(flow_is_stalled(&flow, SECOND + 600 * MILLISECOND));
}

TEST(a_slow_link_is_never_trusted) {
    const Flow flow = answered_after(20 * MILLISECOND);
    ck_assert(!flow_trusts(&flow, 1, SECOND));
}

TEST(silence_is_a_stall_until_a_key_shows_that_the_answers_were_lost) {
    Flow flow = flow_start();
    flow_sent(&flow, 10, true, 0);
    flow_answered(&flow, MILLISECOND);
    while (flow_has_room(&flow))
        flow_sent(&flow, 100, true, SECOND);
    ck_assert(!flow_is_stalled(&flow, SECOND + 400 * MILLISECOND));
    flow_expire(&flow, 60 * SECOND);
    ck_assert(flow_is_stalled(&flow, 60 * SECOND));
    flow_heard_key(&flow, 60 * SECOND);
    flow_expire(&flow, 62 * SECOND);
    ck_assert(flow_has_room(&flow) && !flow_is_stalled(&flow, 62 * SECOND));
}

TEST(a_round_trip_that_spans_a_laptops_sleep_does_not_move_the_cue) {
    Flow flow = answered_after(20 * MILLISECOND);
    for (int i = 0; i < 3; i++)
        flow_sent(&flow, 10, true, SECOND + i);
    for (int i = 0; i < 3; i++)
        flow_answered(&flow, 3600 * SECOND + i);
    ck_assert_int_eq(flow.smoothed_round_trip, 20 * MILLISECOND);
}

TEST(no_second_holds_more_than_the_cap_and_most_of_it_is_used) {
    for (int round = 0; round < 50; round++) {
        Rate rate = {.cap = roll_int(100, 64000)};
        Micros times[400], now = 10 * SECOND;
        int64_t sizes[COUNT_OF(times)], total = 0;
        for (size_t i = 0; i < COUNT_OF(times); i++) {
            const size_t wanted = (size_t)roll_int(1, 3000);
            times[i] = now = micros_max(now, rate_ready_at(&rate, wanted));
            total += sizes[i] = (int64_t)rate_piece(&rate, wanted);
            rate_spend(&rate, (size_t)sizes[i], now);
            int64_t recent = 0;
            for (size_t j = 0; j <= i; j++)
                recent += now - times[j] < SECOND ? sizes[j] : 0;
            REQUIRE(recent <= rate.cap);
        }
        REQUIRE(total * SECOND / (now - 10 * SECOND) >= rate.cap * 85 / 100);
    }
}

// Runs for so many seconds on a link that loses that share of the frames until `enough` is saved.
// Returns how often the saving changed.
static int adapt(AdaptiveDetail *adaptive, unsigned possible, int seconds, int percent,
                 Saving enough) {
    int changes = 0;
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        const Saving before = adaptive->saving;
        adaptive_detail_tick(adaptive, possible, before < enough && tick * percent % 100 < percent);
        changes += adaptive->saving != before;
    }
    return changes;
}

TEST(the_slower_the_link_the_more_goes) {
    const struct {
        int percent;
        Saving saving;
    } links[] = {{10, SAVING_NONE},
                 {45, SAVING_TRUECOLOR},
                 {60, SAVING_ALL_EFFECTS},
                 {70, SAVING_DISTANT_BODIES},
                 {90, SAVING_SHADES}};
    for (size_t i = 0; i < COUNT_OF(links); i++) {
        AdaptiveDetail adaptive = {0};
        adapt(&adaptive, ~0U, 20, links[i].percent, SAVING_COUNT);
        ck_assert_int_eq(adaptive.saving, links[i].saving);
    }
}

TEST(plain_detail_falls_within_two_seconds_and_comes_back_slowly) {
    const unsigned plain = ~(1U << SAVING_TRUECOLOR | 1U << SAVING_LIT | 1U << SAVING_SHADES);
    AdaptiveDetail adaptive = {0};
    ck_assert_int_eq(adapt(&adaptive, plain, 2, 100, SAVING_COUNT), 3);
    ck_assert_int_eq(adaptive_detail_level(&adaptive), DETAIL_SPARSE);
    adapt(&adaptive, plain, 5, 0, SAVING_NONE);
    ck_assert_int_eq(adaptive_detail_level(&adaptive), DETAIL_NONE);
    adapt(&adaptive, plain, 10, 0, SAVING_NONE);
    ck_assert_int_eq(adaptive_detail_level(&adaptive), DETAIL_FULL);
}

TEST(a_look_that_the_link_cannot_keep_is_tried_ever_more_rarely) {
    AdaptiveDetail adaptive = {0};
    ck_assert_int_eq(adapt(&adaptive, ~0U, 29, 100, SAVING_LIT), 4);
    ck_assert_int_eq(adapt(&adaptive, ~0U, 15 * 60, 100, SAVING_LIT), 8);
    adapt(&adaptive, ~0U, 3 * 60, 0, SAVING_NONE);
    ck_assert_int_eq(adaptive.saving, SAVING_NONE);
}
