// Results that the first revision has wrong, and goes on having for the games stored with it.
// fallen.c, placement.c and supply.c have more.
#include <stdlib.h>

#include "game/systems.h"
#include "support/bout.h"
#include "support/rules_text.h"
#include "support/scene.h"

static void play_for(int ticks, BotKind kind) {
    seat_bots(kind);
    while (!game_is_over(&game) && game.ticks < ticks)
        step_all(1, ask_bots());
}

TEST(a_duel_of_idle_heroes_or_of_mashers_ends) {
    scene("[game]\nbase = duel\n");
    for (int seats = 2; seats <= MAX_SEATS; seats++) {
        for (BotKind kind = BOT_NONE; kind <= BOT_MASHER; kind++) {
            scene_again((Setup){.seed = (uint32_t)seats, .seats = seats});
            play_for(60000, kind);
            ck_assert(game_is_over(&game));
        }
    }
}

static void rivals(const char *wave, Setup setup) {
    scene("[game]\nbase = arena\ndrop = waves\nseats = 2\nrounds_to_win = 2\nwave_heal = 100\n"
          "hero_x = 60\n[status doom]\nevery = 1\nharm = 1000\n"
          "[trigger mend]\non = time\nevery = 1\nheal = 9\n[wave 1]\n%s",
          wave);
    scene_again(setup);
}

TEST(the_third_drawn_round_ends_a_duel_however_the_rounds_are_drawn) {
    static const char *const waves[] = {
        "time = 50\n",
        "close_after = 1\nclose_time = 1\n",
        "close_after = 1\nclose_time = 1\n[actor hero]\ntriggers = mend\n",
        "",
    };
    for (size_t i = 0; i < COUNT_OF(waves); i++) {
        rivals(waves[i], (Setup){.first_wave = 5});
        play_for(40000, BOT_NONE);
        const Summary summary = game_summary_for(&game, 1);
        ck_assert(summary.outcome == OUTCOME_LOST && summary.winner == 0 && summary.wave == 7);
        ck_assert(game_summary(&game).outcome == OUTCOME_LOST);
        scene_again((Setup){.revision = FIRST_REVISION});
        play_for((int)summary.ticks + 1000, BOT_NONE);
        ck_assert(!game_is_over(&game));
    }
}

TEST(a_duel_that_draws_end_goes_to_whoever_leads) {
    rivals("time = 50\n", (Setup){0});
    give_status(hero, "doom");
    play_for(1000, BOT_NONE);
    const Summary summary = game_summary_for(&game, 1);
    ck_assert(summary.outcome == OUTCOME_WON && summary.winner == 2 && summary.wave == 4);
}

TEST(a_fall_after_the_end_of_a_round_changes_neither_its_winner_nor_the_score) {
    rivals("time = 50\n", (Setup){0});
    give_status(hero, "doom");
    step(5, 0);
    give_status(hero_of(1), "doom");
    step(5, 0);
    ck_assert(world->census.all.heroes == 0 && world->wave.winner == 2);
    step_until(GAME_EVENT_WAVE);
    step(55, 0);
    give_status(hero, "doom");
    step(5, 0);
    ck_assert(world->census.all.heroes == 1 && world->wave.winner == 0);
    ck_assert(world->scores[0].rounds == 0 && world->scores[1].rounds == 1);
}

TEST(a_game_that_starts_after_the_last_wave_is_not_won_by_falling) {
    scene("[game]\nbase = arena\n");
    for (int wave = 11; wave <= 15; wave += 4) {
        scene_again((Setup){.first_wave = wave});
        play_for(9000, BOT_NONE);
        ck_assert(game_summary(&game).outcome == OUTCOME_LOST);
        scene_again((Setup){.first_wave = wave, .revision = FIRST_REVISION});
        play_for(9000, BOT_NONE);
        ck_assert(game_summary(&game).outcome == OUTCOME_WON);
    }
}

// Three rooms of 19 kills each. A spike wounds the hero as each begins.
static int heals_of_leech(Revision revision) {
    static Bout live, stored;
    Error error;
    Rules *rules = rules_from_text(
        "[game]\nbase = journey\ndrop = waves, upgrades\nwave_heal = 0\nlone_timer = "
        "yes\nchoice_time = 1\n"
        "[wave 1]\nspawn = 19 weak\ndelay = 1\ninterval = 1\n[wave 2]\nlike = 1\n[wave 3]\nlike = "
        "1\n"
        "[actor weak]\nlike = chaser\nhealth = 1\ntouch = 0\nattack = none\n"
        "[group trap]\nspawn = spike\nx = 180\n"
        "y = 90\n[actor spike]\ntype = shot\nmove = stand\nlifetime = 1\ntouch = 3\n"
        "[upgrade leech]\nheal_every = 20\n");
    Setup setup = {.seed = 1, .scale = 1, .revision = revision};
    for (int id = 0; id < rules->upgrade_count; id++)
        setup.upgrades.times[id] = strcmp(rules->upgrades[id].name, "leech") == 0;
    bout_begin_with(&live, rules, setup);
    int heals = 0;
    while (!game_is_over(&live.game) && live.game.ticks < 20000) {
        const int before = game_summary(&live.game).health;
        bout_tick(&live, BUTTON_ATTACK);
        heals += game_summary(&live.game).health > before;
    }
    ck_assert_int_eq(game_summary(&live.game).kills, 57);
    char *text = bout_text(&live);
    ck_assert(bout_read(&stored, text, strlen(text), &error));
    ck_assert(bout_resume(&stored, &error) == PLAYBACK_SAME);
    free(text);
    bout_fini(&live);
    bout_fini(&stored);
    return heals;
}

TEST(kills_towards_a_heal_count_across_rooms_and_across_a_resume) {
    ck_assert_int_eq(heals_of_leech(LATEST_REVISION), 2);
    ck_assert_int_eq(heals_of_leech(FIRST_REVISION), 0);
}

static int cut_on_a_new_post(void) {
    const Entity post = stage_put("post", position_of(hero).x + 25, position_of(hero).y);
    press(BUTTON_ATTACK);
    const int harm = health_lost(post);
    world_destroy(world, post);
    step(40, 0);
    return harm;
}

static int harm_of_a_dash(void) {
    const Entity post = stage_put("post", position_of(hero).x + 30, position_of(hero).y);
    press(BUTTON_DASH);
    const int harm = health_lost(post);
    world_destroy(world, post);
    return harm;
}

TEST(a_dash_that_cuts_leaves_its_bonus_to_the_cut_after_it) {
    scene("[game]\nbase = journey\nlast_wave = 0\nwidth = 2000\n[actor hero]\ndashes = 2\n"
          "[animation cutting_dash]\ntouch = 10\n");
    Setup setup = {0};
    setup.upgrades.times[section_named("upgrade", "tailwind")] = 1;
    setup.upgrades.times[section_named("upgrade", "cutting_dash")] = 1;
    scene_again(setup);
    ck_assert_int_eq(harm_of_a_dash(), 10);
    ck_assert_int_eq(harm_of_a_dash(), 10);
    ck_assert_int_eq(cut_on_a_new_post(), 4);
    ck_assert_int_eq(cut_on_a_new_post(), 2);
    setup.revision = FIRST_REVISION;
    scene_again(setup);
    ck_assert_int_eq(harm_of_a_dash(), 20);
    ck_assert_int_eq(cut_on_a_new_post(), 2);
}

TEST(of_a_cut_and_a_touch_that_are_otherwise_alike_the_cut_comes_first) {
    for (uint32_t victims = 1; victims <= 100; victims += 99) {
        Hits hits = {0};
        for (uint32_t i = 0; i < 2 * victims; i++)
            hits_push(&hits, (Hit){.victim = {0, i % victims},
                                   .damage = 2,
                                   .harm = i < victims ? HARM_TOUCH : HARM_CUT});
        hits_in_order(&hits, LATEST_REVISION);
        for (size_t i = 0; i < hits.count; i++)
            REQUIRE(hits.items[i].harm == (i % 2 ? HARM_TOUCH : HARM_CUT));
        hits_fini(&hits);
    }
}
