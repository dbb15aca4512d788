#include "timing/ticker.h"
#include "support/test.h"

TEST(ticks_keep_their_rate_through_late_wake_ups) {
    for (int speed = 50; speed <= 100; speed += 50) {
        Ticker ticker = ticker_start(0, speed);
        int ticks = 0;
        for (; ticker.due <= 10 * SECOND; ticks++)
            ticker_advance(&ticker, ticker.due + roll_int(0, 20) * MILLISECOND);
        ck_assert_int_eq(ticks, 6 * (intmax_t)speed);
    }
}

TEST(a_long_delay_is_not_made_up_for) {
    Ticker ticker = ticker_start(0, 100);
    ck_assert(!ticker_has_gap(&ticker, 400 * MILLISECOND));
    ck_assert(ticker_has_gap(&ticker, 600 * MILLISECOND));
    ticker_advance(&ticker, 400 * MILLISECOND);
    ck_assert_int_gt(ticker.due, 400 * MILLISECOND);
}

TEST(one_hit_gets_its_whole_delay_but_a_stream_of_them_barely_slows_the_game) {
    Ticker ticker = ticker_start(0, 100);
    ticker_delay(&ticker, 6);
    ck_assert_int_eq(ticker.due, 7 * ticker.period);
    int ticks = 0;
    for (; ticker.due < 10 * SECOND; ticks++) {
        ticker_advance(&ticker, ticker.due);
        ticker_delay(&ticker, 6);
    }
    ck_assert_int_ge(ticks, 560);
}
