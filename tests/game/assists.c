// The assists, by what they do in a fight.
#include "store/rules/assists.h"

#include "store/rules/keys.h"
#include "support/rules_text.h"
#include "support/scene.h"

// The rules go through their text, as those of a recording do.
static void assist(int assists) {
    Error error;
    Rules *rules = (Rules *)world->rules;
    const Setup setup = game.setup;
    game_fini(&game);
    ck_assert_msg(rules_assist(rules, assists, &error), "%s", error.message);
    char *text = rules_to_text(rules);
    stage_setup(text, setup);
    free(text);
}

static bool is_parrying(Entity entity) {
    return animation_named(playing(entity))->parry;
}

static int parrying_ticks(Entity entity) {
    int ticks = 0;
    for (int tick = 0; tick < 90; tick++, step(1, 0))
        ticks += is_parrying(entity);
    return ticks;
}

static int window(void) {
    step(1, BUTTON_GUARD);
    return parrying_ticks(hero);
}

TEST(the_parry_assist_doubles_the_window_of_every_weapon_and_upgrade) {
    static const char *const games[] = {"journey", "duel"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        int windows[MAX_WEAPONS][MAX_UPGRADES + 1] = {{0}};
        scene("[game]\nbase = %s\n[wave 1]\ndelay = 1000\n", games[i]);
        for (int pass = 0; pass < 2; pass++) {
            for (int weapon = 0; weapon < world->rules->weapon_count; weapon++) {
                for (int upgrade = 0; upgrade <= world->rules->upgrade_count; upgrade++) {
                    Setup setup = {.weapons = {weapon}};
                    if (upgrade > 0)
                        setup.upgrades.times[upgrade - 1] = 1;
                    scene_again(setup);
                    const int ticks = window();
                    REQUIRE(ticks > 0 && (pass == 0 || ticks == 2 * windows[weapon][upgrade]));
                    windows[weapon][upgrade] = ticks;
                }
            }
            if (pass == 0)
                assist(ASSIST_PARRY);
        }
    }
}

// `more` are keys of the block, and may go on with more sections.
static void guard_scene(const char *more) {
    scene("[game]\nbase = arena\nlast_wave = 0\n[actor hero]\nguard = parry\nhealth = 100\n"
          "[animation parry]\nframes = 7\nparry = yes\nnext = block\n"
          "[animation block]\nframes = 5\nblock = yes\n%s",
          more);
}

TEST(an_assisted_guard_parries_to_its_last_tick_and_keeps_its_name_and_its_block) {
    guard_scene("");
    assist(ASSIST_PARRY);
    for (int early = 1; early <= 20; early++) {
        scene_again((Setup){0});
        step(1, BUTTON_GUARD);
        ck_assert_str_eq(playing(hero), "parry");
        step(early - 1, 0);
        poke_hero("quick_poke");
        REQUIRE(tally.events[early <= 14   ? GAME_EVENT_PARRY
                             : early <= 19 ? GAME_EVENT_BLOCK
                                           : GAME_EVENT_HIT] == 1);
    }
}

TEST(a_status_that_swaps_the_guard_keeps_the_assist_and_a_guard_may_parry_in_parts) {
    guard_scene("[status calm]\ntime = 1000\nguard = raise\n"
                "[animation raise]\nframes = 3\nnext = catch\n"
                "[animation catch]\nframes = 4\nparry = yes\nnext = parry\n"
                "[animation parry_1]\n");
    assist(ASSIST_PARRY);
    give_status(hero, "calm");
    step(1, BUTTON_GUARD);
    step(3, 0);
    REQUIRE(is_parrying(hero));
    REQUIRE(parrying_ticks(hero) == 2 * (4 + 7));
}

TEST(an_enemy_that_has_the_heros_guard_or_is_like_it_gains_nothing) {
    guard_scene("[animation mimicry]\nlike = parry\n"
                "[actor twin]\nlike = hero\nteam = 1\nmove = stand\nattack = parry, mimicry\n");
    assist(ASSIST_PARRY | ASSIST_HARM);
    for (int i = 0; i < 2; i++) {
        scene_again((Setup){0});
        const Entity twin = stage_put_dummy("twin", 40, 40);
        animator_play(animators_edit(&world->animators, twin),
                      keys_of(twin)->attack.phases[0].items[i]);
        step(1, 0);
        ck_assert_int_eq(parrying_ticks(twin), 7);
    }
    int lost[2];
    for (int i = 0; i < 2; i++) {
        scene_again((Setup){0});
        const Entity victim = stage_put_dummy(i ? "twin" : "post", 205, 90);
        swing();
        lost[i] = health_lost(victim);
    }
    REQUIRE(lost[0] > 0 && lost[1] == lost[0]);
}

TEST(a_guard_that_comes_round_again_is_doubled_once) {
    guard_scene("next = parry\n");
    assist(ASSIST_PARRY);
    step(1, BUTTON_GUARD);
    for (int tick = 0; tick < 60; tick++, step(1, 0))
        REQUIRE(is_parrying(hero) == (tick % 19 < 14));
}

TEST(rules_with_no_room_for_the_longer_guard_say_so) {
    char text[32768] = "[game]\nhero = hero\n[actor hero]\nguard = a1\nidle = a2\n"
                       "[animation a1]\nparry = yes\n[animation a2]\nloop = yes\n";
    for (int id = 3; id < MAX_ANIMATIONS; id++)
        snprintf(text + strlen(text), sizeof text - strlen(text), "[animation a%d]\n", id);
    Rules *rules = rules_from_text(text);
    Error error;
    REQUIRE(rules_assist(rules, ASSIST_HARM, &error) && !rules_assist(rules, ASSIST_PARRY, &error));
    ASSERT_CONTAINS(error.message, "past the limit of 1023 animations");
    rules_free(rules);
}

static void take_poke(void) {
    move_to(poke_hero("quick_poke"), vec(20, 20));
    step(100, 0);
}

TEST(the_harm_assist_halves_blows_of_any_size_in_sum) {
    for (int cut = 1; cut <= 5; cut++) {
        scene(
            "[game]\nbase = arena\nlast_wave = 0\n[actor hero]\nhealth = 100\ndamage_taken = %f\n",
            cut / (double)POKE);
        assist(ASSIST_HARM);
        for (int blows = 1; blows <= 6; blows++) {
            take_poke();
            ck_assert_int_eq(health_lost(hero), blows * cut / 2);
        }
    }
}

TEST(half_a_blow_is_a_hit_that_starts_the_mercy_and_is_carried_to_the_next_wave) {
    scene("[game]\nbase = arena\nwave_heal = 0\n[wave 1]\ndelay = 1000\n[wave 2]\ndelay = 1000\n"
          "[actor hero]\ndamage_taken = 0.3\n");
    assist(ASSIST_HARM);
    move_to(poke_hero("quick_poke"), vec(20, 20));
    take_poke();
    REQUIRE(health_lost(hero) == 0 && world->scores[0].hits_taken == 1);
    Error error;
    const WaveStart next = wave_start_next(world, game.setup);
    REQUIRE(game_restore(&game, &next, &error));
    take_poke();
    ck_assert_int_eq(health_lost(hero), 1);
}

TEST(half_a_blow_is_not_carried_into_the_next_round_of_a_duel) {
    scene("[game]\nbase = duel\n[actor hero]\ndamage_taken = 0.3\n");
    assist(ASSIST_HARM);
    take_poke();
    REQUIRE(healths_at(&world->healths, hero)->graze == 50);
    ck_assert_int_eq(wave_start_next(world, game.setup).seats[0].graze, 0);
}

TEST(a_hero_who_falls_rises_with_no_half_a_blow_left_over) {
    scene("[game]\nbase = arena\nlast_wave = 0\nseats = 2\n");
    assist(ASSIST_HARM);
    set_health(hero, 1);
    poke_hero("quick_poke");
    const Health *health = healths_at(&world->healths, hero);
    REQUIRE(POKE % 2 == 1 && health->now == 0 && health->graze == 0);
}

TEST(the_harm_assist_multiplies_the_rules_own_factor_and_spares_only_blows) {
    scene("[game]\nbase = arena\nlast_wave = 0\nhero_harm = 4\n[actor hero]\nhealth = 100\n"
          "[status ill]\ntime = 25\nevery = 10\nharm = 1\n");
    assist(ASSIST_HARM);
    take_poke();
    REQUIRE(health_lost(hero) == 2 * POKE);
    give_status(hero, "ill");
    step(30, 0);
    ck_assert_int_eq(health_lost(hero), 2 * POKE + 2);
}
