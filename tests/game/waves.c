#include "game/entities/spawn.h"
#include "support/stage.h"

static const char arena[] = "[game]\nbase = arena\n";
// Two waves of one enemy who soon dies of itself.
#define SHORT_GAME(more)                                                                           \
    "[game]\nbase = arena\nlast_wave = 2\n" more "[actor mayfly]\nlifetime = 2\n"                  \
    "[wave 1]\nspawn = mayfly\n[wave 2]\nspawn = mayfly\nrounds = 1\n"

static void run_to_the_choice(void) {
    for (int tick = 0; tick < 1000 && pickups_count(&world->pickups) == 0; tick++)
        run(1, 0);
    ck_assert_uint_gt(pickups_count(&world->pickups), 0);
}

static void take(int prize) {
    run(40, 0);
    JOIN (entity, &world->pickups)
        if (pickups_at(&world->pickups, entity)->prize == prize)
            *positions_edit(&world->positions, hero) = position_of(entity);
    run(1, 0);
}

TEST(three_different_upgrades_are_offered_and_walking_onto_one_takes_it) {
    stage_rules(SHORT_GAME(""));
    run_to_the_choice();
    int prizes[3] = {0}, count = 0;
    ck_assert_uint_eq(pickups_count(&world->pickups), 3);
    JOIN (entity, &world->pickups)
        prizes[count++] = pickups_at(&world->pickups, entity)->prize;
    ck_assert(prizes[0] != prizes[1] && prizes[1] != prizes[2] && prizes[0] != prizes[2]);
    take(prizes[1]);
    ck_assert(world->wave.number == 2 && pickups_count(&world->pickups) == 0);
    ck_assert(world->loadouts[0].times[prizes[1]] == 1 && world->loadouts[0].times[prizes[0]] == 0);
}

TEST(the_next_wave_comes_after_ten_seconds_and_heals_a_little) {
    stage_rules(SHORT_GAME(""));
    healths_edit(&world->healths, hero)->now = 1;
    run_to_the_choice();
    run(10 * TICKS_PER_SECOND - 2, 0);
    ck_assert_int_eq(world->wave.number, 1);
    run(1, 0);
    ck_assert_int_eq(world->wave.number, 2);
    ck_assert_int_eq(health_of(hero), 1 + world->rules->game.wave_heal);
}

static void clear_both_waves(void) {
    stage_rules(SHORT_GAME(""));
    run_to_the_choice();
    run(600, 0);
    run_to_the_choice();
}

TEST(finishing_or_waiting_after_the_last_wave_wins) {
    clear_both_waves();
    take(PICKUP_FINISH);
    ck_assert(world->verdict.outcome == OUTCOME_WON && world->wave.number == 2);
    clear_both_waves();
    run(600, 0);
    ck_assert_int_eq(world->verdict.outcome, OUTCOME_WON);
}

TEST(endless_play_grows_harder_and_keeps_the_win) {
    clear_both_waves();
    take(PICKUP_ONWARD);
    ck_assert(!game_is_over(&game) && world->wave.number == 3 &&
              world->difficulty.enemy_health > 1 && world->difficulty.enemy_speed > 1);
    healths_edit(&world->healths, hero)->now = 0;
    run(1, 0);
    ck_assert_int_eq(world->verdict.outcome, OUTCOME_WON);
}

TEST(without_endless_play_the_last_wave_wins_at_once) {
    stage_rules(SHORT_GAME("endless_from = 0\nchoice_time = 1\n"));
    run(500, 0);
    ck_assert(world->verdict.outcome == OUTCOME_WON && pickups_count(&world->pickups) == 0);
}

TEST(nobody_appears_on_the_hero_even_in_a_corner) {
    for (int trial = 0; trial < 60; trial++) {
        stage_arena("");
        const Position place = trial % 2 ? vec(9, 9) : vec(roll_float(9, 351), 171);
        *positions_edit(&world->positions, hero) = place;
        const Entity model = stage_put(trial % 3 ? "chaser" : "ogre", 0, 0);
        const ActorRules *actor = actor_of(&world->kinds, model);
        world_destroy(world, model);
        const Position mark = vec_add(place, vec((float)(trial % 5) - 2, 0));
        spawn_birth(world, &(Birth){.kind = BIRTH_ANNOUNCED,
                                    .position = mark,
                                    .team = 1,
                                    .spawn = {actor, NO_ENTITY}});
        run(actor->life.announce, 0);
        const Circle body = {position_of(first_of(actor->name)), actor->body.radius};
        REQUIRE(!circles_overlap(body, (Circle){place, 9 + 10}));
        REQUIRE(vec_distance(ground_nearest(&world->ground, body), body.centre) < 0.01F);
    }
}

TEST(pillars_follow_the_seed_and_leave_a_way_round) {
    float first_x = 0;
    for (uint32_t seed = 1; seed <= 40; seed++) {
        stage_setup("[game]\nbase = arena\n[wave 1]\npillars = 4\n",
                    (Setup){.seed = seed, .scale = 1});
        REQUIRE(obstacles_count(&world->obstacles) >= 3);
        const float x = position_of((Entity){1, 1}).x;
        REQUIRE(x != first_x);
        first_x = x;
        JOIN (pillar, &world->obstacles) {
            const Circle passage = {position_of(pillar), 12 + 2 * 13};
            REQUIRE(vec_distance(ground_nearest(&world->ground, passage), passage.centre) == 0);
            REQUIRE(vec_distance(passage.centre, position_of(hero)) > 12 + 9);
            JOIN (other, &world->obstacles)
                REQUIRE(entity_is(pillar, other) ||
                        !circles_overlap(passage, (Circle){position_of(other), 12}));
        }
    }
}

TEST(pillars_that_would_leave_no_way_round_are_not_placed) {
    stage_rules("[game]\nbase = arena\n[wave 1]\npillars = 100\n");
    ck_assert_uint_eq(obstacles_count(&world->obstacles), 0);
}

TEST(difficulty_changes_the_heros_health_and_the_enemies_speed) {
    int health = 1000;
    float speed = 0;
    for (const char *const *level = usual_difficulties; *level; level++) {
        stage_setup_at(*level, arena, (Setup){.seed = 1, .scale = 1});
        const float chasers = targets_at(&world->targets, stage_put("chaser", 20, 20))->pace;
        ck_assert(health_of(hero) < health && chasers > speed);
        health = health_of(hero);
        speed = chasers;
    }
}

TEST(a_world_rebuilt_from_a_wave_start_plays_that_wave_identically) {
    static Game rebuilt;
    static Bot bot = {.kind = BOT_SKILLED};
    stage_setup_at("easy", arena, (Setup){.seed = 3, .scale = 1});
    Error error;
    for (int wave = 0; !game_is_over(&game);) {
        if (world->wave.number != wave) {
            wave = world->wave.number;
            game_fini(&rebuilt);
            ck_assert(game_init(&rebuilt, world->rules, game.setup, &error));
            ck_assert(game_restore(&rebuilt, &game.wave_start, &error));
        }
        Buttons buttons;
        REQUIRE(bot_play(&bot, world, &buttons) &&
                game_tick(&rebuilt, (TickInput){{buttons}}, &error));
        run(1, buttons);
        REQUIRE(game_hash(&game) == game_hash(&rebuilt) &&
                game.fighter_ticks == rebuilt.fighter_ticks);
    }
    ck_assert(world->wave.number == 10 && rebuilt.world.verdict.outcome == world->verdict.outcome);
}

TEST(the_hash_changes_with_what_a_player_could_observe) {
    stage_rules(arena);
    uint64_t hashes[6], *next = hashes;
    *next++ = game_hash(&game);
    positions_edit(&world->positions, hero)->y += 0.001F;
    *next++ = game_hash(&game);
    *directions_edit(&world->directions, hero) = 1;
    *next++ = game_hash(&game);
    healths_edit(&world->healths, hero)->now--;
    *next++ = game_hash(&game);
    world->wave.number++;
    *next++ = game_hash(&game);
    world->scores[0].points++;
    *next = game_hash(&game);
    for (int i = 1; i < 6; i++)
        ck_assert(hashes[i] != hashes[i - 1]);
}
