// The dojo waits at each step, cannot be lost, and can be finished from wherever a player gets to.
#include "support/scene.h"

enum {
    STEP_WALK = 1,
    STEP_CUT,
    STEP_PARRY,
    STEP_RIPOSTE,
    STEP_DEATHBLOW,
    STEP_DASH,
    STEP_FIGHT,
    STEP_END
};
enum { MINUTE = 60 * TICKS_PER_SECOND, PATIENCE = 5 * MINUTE, WEAPONS = 4 };

static const char dojo[] = "[game]\nbase = dojo\n";

static void begin_at(int wave, int weapon) {
    stage_setup_at("hard", dojo,
                   (Setup){(uint32_t)roll_int(1, 1000), 1, 1, {weapon}, .first_wave = wave});
}

// Any of these buttons, each held for a while, as by someone who has understood nothing.
static void flail(int ticks, Buttons allowed) {
    for (int held; ticks > 0; ticks -= held) {
        held = roll_int(1, 30);
        step(held, (Buttons)roll_int(0, UINT8_MAX) & allowed);
        ck_assert_int_ne(world->verdict.outcome, OUTCOME_LOST);
    }
}

static void expect_a_bot_to_finish(BotKind kind) {
    static Bot bot;
    bot = (Bot){.kind = kind};
    for (int second = 0; second < 180 && !game_is_over(&game); second++)
        run_bot(&bot, TICKS_PER_SECOND);
    bot_fini(&bot);
    ck_assert_msg(world->verdict.outcome == OUTCOME_WON, "stuck in step %d", world->wave.number);
    ck_assert_int_eq(world->scores[0].points, 0);
}

TEST(each_step_of_the_dojo_waits_for_its_own_button) {
    static const Buttons needs[] = {[STEP_WALK] = BUTTONS_WALK | BUTTON_DASH,
                                    [STEP_CUT] = BUTTON_ATTACK,
                                    [STEP_PARRY] = BUTTON_GUARD,
                                    [STEP_RIPOSTE] = BUTTON_ATTACK,
                                    [STEP_DEATHBLOW] = BUTTON_GUARD,
                                    [STEP_DASH] = BUTTON_DASH,
                                    [STEP_FIGHT] = BUTTON_ATTACK,
                                    [STEP_END] = BUTTON_ATTACK};
    for (int wave = STEP_WALK; wave <= STEP_END; wave++) {
        begin_at(wave, wave % WEAPONS);
        step(2 * MINUTE, 0);
        flail(MINUTE, rules_buttons(world->rules) & ~needs[wave]);
        ck_assert(world->wave.number == wave && world->wave.phase == PHASE_FIGHT);
        expect_a_bot_to_finish(wave % 2 ? BOT_REMOTE : BOT_NOVICE);
    }
}

TEST(the_dojo_waits_for_a_stop_and_a_wall_is_none) {
    begin_at(STEP_WALK, 0);
    step(MINUTE, BUTTON_RIGHT);
    ck_assert(world->wave.fired == 1 && world->wave.phase == PHASE_FIGHT);
    step(1, 0);
    ck_assert_int_eq(world->wave.phase, PHASE_CHOICE);
}

TEST(a_spearman_who_is_cut_down_before_the_parry_is_replaced) {
    begin_at(STEP_RIPOSTE, 0);
    while (tally.events[GAME_EVENT_KILL] == 0 && game.ticks < PATIENCE)
        step(1, BUTTON_ATTACK);
    ck_assert(tally.events[GAME_EVENT_KILL] == 1 && world->wave.fired == 0);
    expect_a_bot_to_finish(BOT_SKILLED);
}

TEST(the_riposte_waits_for_its_cut_and_fells_the_spearman) {
    begin_at(STEP_RIPOSTE, 0);
    step(200, 0);
    run_until_playing(first_of("open spearman"), "open level", 0);
    while (world->wave.fired == 0 && game.ticks < MINUTE)
        press(BUTTON_GUARD);
    step(MINUTE, 0);
    ck_assert(world->wave.fired == 1 && has_status(hero, "riposte"));
    while (world->wave.phase == PHASE_FIGHT && game.ticks < PATIENCE)
        step(1, BUTTON_ATTACK);
    ck_assert(world->wave.phase == PHASE_CHOICE && tally.events[GAME_EVENT_KILL] == 1);
}

TEST(a_dash_after_the_brutes_blow_has_landed_is_no_dodge) {
    begin_at(STEP_DASH, 0);
    step_until(GAME_EVENT_HIT);
    step(30, BUTTON_DASH);
    ck_assert(tally.events[GAME_EVENT_DASH] == 1 && world->wave.phase == PHASE_FIGHT);
    step(30, 0);
    run_until_playing(first_of("slow brute"), "slow hoist", 0);
    step(75, 0);
    step(1, BUTTON_DASH | BUTTON_LEFT);
    step(120, 0);
    ck_assert_int_eq(world->wave.phase, PHASE_CHOICE);
}

TEST(the_brute_follows_one_who_steps_off_his_warning) {
    for (int weapon = 0; weapon < WEAPONS; weapon++) {
        begin_at(STEP_DASH, weapon);
        step(100, 0);
        const Entity brute = first_of("slow brute");
        run_until_playing(brute, "slow hoist", 0);
        const Buttons away = walk_towards(vec_sub(position_of(hero), position_of(brute)));
        const int hits = tally.events[GAME_EVENT_HIT];
        step(30, away);
        step(74, 0);
        ck_assert_int_eq(tally.events[GAME_EVENT_HIT], hits + 1);
    }
}

TEST(the_cue_lights_for_a_dash_that_wins_the_game) {
    stage_setup("[game]\nbase = dojo\nlast_wave = 6\n", (Setup){1, 1, 1, .first_wave = STEP_DASH});
    expect_a_bot_to_finish(BOT_NOVICE);
}

TEST(the_prize_and_then_the_door_wait_to_be_taken) {
    static Bot bot = {.kind = BOT_SKILLED};
    begin_at(STEP_FIGHT, 0);
    for (Phase phase = PHASE_CHOICE; phase <= PHASE_DOORS; phase++) {
        while (world->wave.phase != phase && game.ticks < PATIENCE)
            run_bot(&bot, 1);
        step(MINUTE, 0);
        ck_assert(world->wave.phase == phase && pickups_count(&world->pickups) >= 2);
    }
    bot_fini(&bot);
}

TEST(the_dojo_cannot_be_lost_or_spoilt_by_any_buttons) {
    for (int weapon = 0; weapon < WEAPONS; weapon++) {
        begin_at(STEP_WALK, weapon);
        flail(roll_int(1, 3 * MINUTE), rules_buttons(world->rules));
        expect_a_bot_to_finish(BOT_SKILLED);
    }
}

TEST(no_prize_lets_an_idle_hero_fall_in_the_dojo) {
    begin_at(STEP_FIGHT, 0);
    for (int upgrade = 0; upgrade < world->rules->upgrade_count; upgrade++) {
        Setup setup = {1, 1, 1, .first_wave = STEP_FIGHT};
        setup.upgrades.times[upgrade] = 1;
        scene_again(setup);
        step(MINUTE / 2, 0);
        ck_assert_msg(2 * health_lost(hero) < health_of(hero), "%s",
                      world->rules->upgrades[upgrade].name);
    }
}
