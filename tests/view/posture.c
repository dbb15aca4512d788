// Posture's bar, the sign that it is broken, and the deathblow, in each look and size.
#include "view/viewer.h"

// Each cut fills half of a posture, so the third is a deathblow.
static Entity begin_against(const char *actor, bool lit) {
    stage_arena("[actor hero]\nposture_per_quick = 10\n[animation slash]\nknockback = 0\n"
                "[animation kneel]\nframes = 200\n"
                "[actor master]\nmove = stand\nglyph = M\nhealth = 100\nposture = 20\n"
                "broken = kneel\n"
                "[actor lord]\nlike = master\nboss = yes\ntitle = The Lord of the Castle\n");
    const Entity enemy = stage_put(actor, 206, 90);
    begin();
    look.lit = lit;
    watch(1, 0);
    return enemy;
}

static void cut(void) {
    watch(1, BUTTON_ATTACK);
    watch(12, 0);
}

static void expect_in_each_size(const char *text) {
    ASSERT_CONTAINS(draw(60, 20), text);
    ASSERT_CONTAINS(draw(80, 24), text);
}

TEST(a_strong_enemys_posture_shows_once_it_fills_and_then_calls_for_the_cut) {
    for (int lit = 0; lit <= 1; lit++) {
        const Entity master = begin_against("master", lit);
        ck_assert_ptr_null(strchr(draw(80, 24), '{'));
        cut();
        expect_in_each_size("{===...}");
        cut();
        expect_in_each_size(">> STRIKE <<");
        expect_in_each_size(">M<");
        cut();
        ck_assert(!is_alive(master));
        expect_in_each_size("DEATHBLOW");
        ck_assert_ptr_null(strstr(screen, "STRIKE"));
    }
}

TEST(a_bosss_posture_is_always_beside_its_health) {
    for (int lit = 0; lit <= 1; lit++) {
        begin_against("lord", lit);
        ASSERT_CONTAINS(draw(60, 20), "{.........}");
        cut();
        ASSERT_CONTAINS(draw(80, 24), "posture {======......}");
        cut();
        expect_in_each_size(" BROKEN ");
        expect_in_each_size(">> STRIKE <<");
    }
}

TEST(a_deathblow_stops_the_clock_for_longer_though_other_pauses_have_run_out) {
    const Entity master = begin_against("master", false);
    cut();
    cut();
    while (is_alive(master))
        watch(1, BUTTON_ATTACK);
    Ticker ticker = ticker_start(0, 100);
    ticker.spare = 0;
    scene_linger(&scene, &look, &ticker);
    ck_assert_int_eq(ticker.due, (1 + 14) * ticker.period);
}

TEST(in_a_duel_each_posture_is_beside_its_heros_health_if_there_is_room) {
    for (int seats = 2; seats <= 4; seats += 2) {
        stage_setup("[game]\nbase = duel\n[wave 1]\nstages = none\ntitle = .\n",
                    (Setup){.scale = 1, .seats = seats});
        begin();
        Posture *posture = postures_edit(&world->postures, hero);
        posture->now = (float)posture->most / 2;
        const char *bar = strstr(draw(60, 20), "{===...}");
        ck_assert_ptr_nonnull(bar);
        ck_assert_int_eq((bar - screen) / 61 == 1, seats == 2);
    }
}
