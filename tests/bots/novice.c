// Each number of the bot `novice`, by what it does.
#include "support/scene.h"

static Bot bot;

static void begin(Setup setup, BotKind kind) {
    scene_again(setup);
    bot_fini(&bot);
    bot = (Bot){.kind = kind};
}

static Buttons play_tick(void) {
    Buttons buttons;
    REQUIRE(bot_play(&bot, world, &buttons));
    step(1, buttons);
    return buttons;
}

TEST(the_novice_decides_four_times_a_second_on_what_it_saw_300_ms_ago) {
    scene("[game]\nbase = arena\nlast_wave = 0\n");
    uint64_t waits = 0;
    for (int lead = 30; lead < 45; lead++) {
        begin((Setup){0}, BOT_NOVICE);
        run_bot(&bot, lead);
        stage_put_dummy("chaser", 300, 90);
        int ticks = 0;
        while (play_tick() == 0)
            REQUIRE(++ticks < 60);
        waits |= UINT64_C(1) << ticks;
    }
    REQUIRE(waits == ((UINT64_C(1) << 15) - 1) << 18);
}

TEST(the_novice_keeps_walking_between_decisions_and_only_taps_other_buttons) {
    scene("[game]\nbase = journey\n");
    begin((Setup){.seed = 1}, BOT_NOVICE);
    int turns = 0, stops = 0, swings = 0;
    for (Buttons last = 0; game.ticks < 1500 && !game_is_over(&game);) {
        const bool decides = game.ticks % 15 == 0;
        const Buttons buttons = play_tick(), turned = (buttons ^ last) & BUTTONS_WALK;
        REQUIRE(decides || !(turned || (buttons & BUTTON_ATTACK)));
        REQUIRE(!(buttons & last & ~BUTTONS_WALK));
        turns += turned != 0;
        stops += turned && !(buttons & BUTTONS_WALK);
        swings += (buttons & BUTTON_ATTACK) != 0;
        last = buttons;
    }
    REQUIRE(turns > stops && stops > 0 && swings > 0);
}

// How many of fifteen slow shots, one at each moment between two decisions, find the hero.
static int shots_taken(BotKind kind, bool is_distracted) {
    int taken = 0;
    for (int lead = 120; lead < 135; lead++) {
        begin((Setup){0}, kind);
        if (is_distracted)
            stage_put("moth", position_of(hero).x - 21, position_of(hero).y);
        run_bot(&bot, lead);
        stage_put("bolt", position_of(hero).x + 160, position_of(hero).y);
        run_bot(&bot, 70);
        taken += health_lost(hero) > 0;
    }
    return taken;
}

TEST(the_novice_heeds_only_the_nearest_threat) {
    scene("[game]\nbase = arena\nlast_wave = 0\n"
          "[actor moth]\ntype = shot\nmove = stand\nradius = 1\nlifetime = 300\n"
          "[actor bolt]\ntype = shot\nmove = fly\nspeed = 3\nradius = 2\ntouch = 1\n"
          "lifetime = 70\n");
    REQUIRE(shots_taken(BOT_NOVICE, false) <= 2 && shots_taken(BOT_SKILLED, true) <= 2);
    ck_assert_int_ge(shots_taken(BOT_NOVICE, true), 10);
}

// The hero cannot walk or cut, and a shot that fills its way comes at it again and again.
static void count_answers(const char *blow, Buttons answer, int cues, int waits[32]) {
    scene("[game]\nbase = journey\nlast_wave = 0\n"
          "[actor hero]\nhealth = 9999\nspeed = 0\nattack = none\nfinisher = none\nmercy = 0\n"
          "dash_cooldown = 0\n[animation dash]\nmove_forward = 0\n"
          "[actor bolt]\ntype = shot\nmove = fly\nspeed = 3\nradius = 2\ntouch = 1\nblow = %s\n"
          "lifetime = 70\n",
          blow);
    begin((Setup){.seed = 1}, BOT_NOVICE);
    Cue cue = {0};
    for (int lit = 0, shots = 0; shots < cues; shots++) {
        move_to(hero, vec(50, 90));
        stage_put("bolt", 230, 90);
        for (int tick = 0, lit_at = -100; tick < 90; tick++) {
            const Buttons pressed = play_tick() & (BUTTON_GUARD | BUTTON_DASH);
            if (pressed) {
                REQUIRE(pressed == answer && tick - lit_at < 32);
                waits[tick - lit_at]++;
                lit_at = -100;
            }
            const bool was_lit = cue.is_lit;
            cue_advance(&cue, world, 0, USUAL_REACTION, 0);
            lit += cue.is_lit && !was_lit;
            lit_at =
                cue.is_lit && !was_lit ? tick + 1 : lit_at; // It is seen once the tick is over.
        }
        ck_assert_msg(lit == shots + 1, "%s: %d cues for %d shots", blow, lit, shots + 1);
    }
}

TEST(the_novice_answers_three_cues_in_four_after_300_ms_give_or_take_60_and_nothing_else) {
    enum { GUARDS = 300, DASHES = 100 };
    int waits[32] = {0}, answered = 0, sum = 0;
    count_answers("quick", BUTTON_GUARD, GUARDS, waits);
    count_answers("unguardable", BUTTON_DASH, DASHES, waits);
    for (int wait = 0; wait < 32; wait++) {
        const int milliseconds = wait * 1000 / TICKS_PER_SECOND;
        REQUIRE((waits[wait] > 0) == (milliseconds >= 240 && milliseconds <= 360));
        answered += waits[wait];
        sum += wait * waits[wait];
    }
    // Each is within three standard errors.
    ck_assert_float_eq_tol((float)answered / (GUARDS + DASHES), 0.75F, 0.065F);
    ck_assert_float_eq_tol((float)sum / (float)answered, 18, 0.35F);
}

TEST(the_novice_takes_any_upgrade_and_any_door_whatever_its_health) {
    scene("[game]\nbase = arena\ndrop = upgrades\nwave_heal = 0\n[wave 1]\ndelay = 1000\n"
          "[upgrade a]\n[upgrade b]\n[upgrade c]\n[door spring]\nheal = 1\n[door other]\n");
    int upgrades[3] = {0}, springs[2] = {0};
    for (int seed = 0; seed < 60; seed++) {
        begin((Setup){.seed = (uint32_t)seed}, BOT_NOVICE);
        if (seed % 2)
            set_health(hero, 1);
        clear_room();
        while (world->wave.number == 1)
            REQUIRE((play_tick(), game.ticks < 1500));
        for (int upgrade = 0; upgrade < 3; upgrade++)
            upgrades[upgrade] += world->loadouts[0].times[upgrade];
        springs[seed % 2] += world->wave.door == section_named("door", "spring");
    }
    REQUIRE(upgrades[0] >= 10 && upgrades[1] >= 10 && upgrades[2] >= 10);
    REQUIRE(springs[0] >= 7 && springs[0] <= 23 && springs[1] >= 7 && springs[1] <= 23);
}

// It is strong and has no guard, so that it meets every stage soon and no cue is worked out.
TEST(the_novice_finds_its_way_through_a_whole_journey) {
    scene("[game]\nbase = journey\nhero_harm = 0.01\n[actor hero]\npower = 20\n"
          "[weapon katana]\nguard = none\n[upgrade steady_hand]\ntimes = 0\n");
    begin((Setup){.seed = 1}, BOT_NOVICE);
    run_bot(&bot, 20 * 60 * TICKS_PER_SECOND);
    ck_assert_int_eq(world->verdict.outcome, OUTCOME_WON);
}

TEST(the_novice_walks_round_props_that_stand_and_straight_over_those_that_are_gone) {
    scene("[game]\nbase = arena\ndrop = waves\n[wave 1]\nstages = room\nspawn = post\n"
          "delay = 30000\n[actor coin]\ntype = pickup\n"
          "[actor crate]\ntype = prop\nteam = 15\nglyph = c\nhealth = 99\nweight = 99\n"
          "[stage room]\nactors = crate\nrow_1 = '....c....'\nrow_2 = '.@..c....'\n"
          "row_3 = '.........'\n");
    for (int is_gone = 0; is_gone < 2; is_gone++) {
        begin((Setup){0}, BOT_NOVICE);
        while (is_gone && count_of("crate") > 0)
            world_destroy(world, first_of("crate"));
        const Entity coin = stage_put("coin", 300, 90);
        float lowest = 0;
        while (is_alive(coin)) {
            REQUIRE((play_tick(), game.ticks < 400));
            lowest = float_max(lowest, position_of(hero).y);
        }
        ck_assert(is_gone ? lowest == 90 : lowest > 110);
    }
}
