#include "support/stage.h"

static Summary play_out(BotKind kind, uint32_t seed) {
    static Bot bot;
    bot = (Bot){.kind = kind};
    stage_setup("[game]\nbase = arena\n", (Setup){.seed = seed, .scale = 1});
    run_bot(&bot, 20 * 60 * TICKS_PER_SECOND);
    bot_fini(&bot);
    ck_assert(game_is_over(&game));
    return game_summary(&game);
}

TEST(the_bots_rank_as_their_skill_does) {
    for (uint32_t seed = 1; seed <= 2; seed++) {
        const Summary none = play_out(BOT_NONE, seed), masher = play_out(BOT_MASHER, seed);
        ck_assert(none.outcome == OUTCOME_LOST && none.wave == 1 && none.score == 0);
        ck_assert(masher.outcome == OUTCOME_LOST && masher.score > 0);
        ck_assert_int_gt(play_out(BOT_SKILLED, seed).wave, masher.wave);
        ck_assert_int_gt(play_out(BOT_REMOTE, seed).wave, masher.wave);
    }
}

// How long after an enemy appears the bot first does anything.
static int reaction_time(BotKind kind) {
    static Bot bot;
    bot = (Bot){.kind = kind};
    stage_arena("");
    run_bot(&bot, 63);
    stage_put_dummy("chaser", 300, 90);
    int ticks = 0;
    for (Buttons buttons; bot_play(&bot, world, &buttons) && buttons == 0 && ticks < 100; ticks++)
        run(1, 0);
    bot_fini(&bot);
    return ticks;
}

TEST(skilled_reacts_250_ms_late_and_remote_150_ms_later_still) {
    ck_assert_int_eq(reaction_time(BOT_MASHER), 0);
    ck_assert_int_eq(reaction_time(BOT_SKILLED), 15);
    const int remote = reaction_time(BOT_REMOTE);
    ck_assert(remote >= 24 && remote < 30);
}

TEST(a_bot_that_has_won_does_not_stray_into_endless_play) {
    static Bot bot;
    stage_rules("[game]\nbase = arena\nlast_wave = 1\nhero_y = 95\n"
                "[actor mayfly]\nlifetime = 2\n[wave 1]\nspawn = mayfly\ndelay = 0\n");
    while (pickups_count(&world->pickups) == 0)
        run(1, 0);
    // In the row of pick-ups, with "onward" between it and "finish".
    *positions_edit(&world->positions, hero) = vec(345, 45);
    bot = (Bot){.kind = BOT_REMOTE};
    run_bot(&bot, 600);
    ck_assert(world->verdict.outcome == OUTCOME_WON && world->wave.number == 1);
}

// A goal that keeps a stride from the enemy would leave it swinging at the air for ever.
TEST(a_bot_in_company_reaches_an_enemy_who_is_busy_with_an_idle_friend) {
    for (uint32_t seed = 1; seed <= 12; seed++) {
        Bot bot = {.kind = BOT_SKILLED, .seat = 2};
        Error error;
        stage_setup(
            "[game]\nhero = hero\nhero_x = 50\nhero_y = 40\nwidth = 100\nheight = 80\n"
            "[animation swing]\nweapon_from = -90\nweapon_to = 90\ncut = 1\n"
            "[actor hero]\nteam = 0\nradius = 5\nspeed = 2\nreach = 4\naim = 1.5\nattack = swing\n"
            "[actor wolf]\nradius = 5\nhealth = 1\n[wave 1]\nspawn = 2 wolf\n",
            (Setup){.seed = seed, .scale = 1, .seats = 3});
        for (TickInput input = {{0}}; !game_is_over(&game) && game.ticks < 5000;)
            REQUIRE(bot_play(&bot, world, &input.seats[2]) && game_tick(&game, input, &error));
        bot_fini(&bot);
        ck_assert_int_eq(world->verdict.outcome, OUTCOME_WON);
    }
}

static uint64_t hash_with_dash(const char *name) {
    static Bot bot;
    char text[256];
    snprintf(text, sizeof text,
             "[game]\nbase = arena\n[animation roll]\nlike = dash\n[actor hero]\ndash = %s\n"
             "[wave 1]\nspawn = 6 charger, 6 bomber\nat_once = 12\n",
             name);
    stage_rules(text);
    bot = (Bot){.kind = BOT_REMOTE};
    int dashing = 0;
    for (int tick = 0; tick < 40 * TICKS_PER_SECOND && !game_is_over(&game); tick++) {
        run_bot(&bot, 1);
        dashing += strcmp(playing(hero), name) == 0;
    }
    bot_fini(&bot);
    ck_assert_int_gt(dashing, 0);
    return game_hash(&game);
}

TEST(a_bot_plays_alike_whatever_the_dash_is_called) {
    const uint64_t usual = hash_with_dash("dash");
    ck_assert_uint_eq(hash_with_dash("roll"), usual);
}
