// Several heroes in one World.
#include "support/scene.h"

static void stage_seats(const char *rules, uint32_t seed, int seats) {
    stage_setup(rules, (Setup){.seed = seed, .scale = 1, .seats = seats});
}

static const char arena[] = "[game]\nbase = arena\n";
static const char empty_arena[] = "[game]\nbase = arena\nlast_wave = 0\n";

// Bots play every seat. Gives a hash of every tick's hash.
static uint64_t play_four(uint32_t seed, bool shuffles) {
    uint64_t hash = 0;
    stage_seats(arena, seed, MAX_SEATS);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        seat_bot(seat, seat % 2 ? BOT_MASHER : BOT_SKILLED);
    while (world->wave.number < 4 && !game_is_over(&game)) {
        if (shuffles && game.wave_start.ticks == game.ticks)
            shuffle_heroes();
        step_all(1, ask_bots());
        hash = hash_mix(hash, game_hash(&game));
    }
    ck_assert_int_eq(world->wave.number, 4);
    return hash;
}

TEST(four_heroes_give_the_same_hash_whatever_their_slots) {
    for (uint32_t seed = 1; seed <= 3; seed++)
        ck_assert(play_four(seed, true) == play_four(seed, false));
}

TEST(four_heroes_cross_a_checkpoint_intact) {
    for (int trial = 0; trial < 20; trial++) {
        stage_seats("[game]\nbase = arena\nwave_heal = 0\nchoice_time = 1\n", 1, MAX_SEATS);
        world->wave.arrived = world->wave.total;
        SeatStart wanted[MAX_SEATS] = {0};
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            const Entity own = world->seats.heroes[seat];
            SeatStart *start = &wanted[seat];
            start->position = vec(40 + 80 * (float)seat, roll_float(20, 160));
            start->direction = roll_float(0, 6);
            start->health = roll_int(1, 10);
            start->score.points = roll_int(0, 9999);
            start->loadout.times[roll_int(0, 5)] = 1;
            *positions_edit(&world->positions, own) = start->position;
            views_edit(&world->views, own)->position = start->position;
            *directions_edit(&world->directions, own) = start->direction;
            healths_edit(&world->healths, own)->now = start->health;
            world->scores[seat] = start->score;
            world->loadouts[seat] = start->loadout;
        }
        step_all(2, (TickInput){{0}});
        ck_assert(world->wave.number == 2 && world->census.all.heroes == MAX_SEATS);
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            const Entity own = world->seats.heroes[seat];
            const Summary summary = game_summary_for(&game, seat);
            ck_assert(vec_distance(position_of(own), wanted[seat].position) == 0);
            ck_assert(*directions_at(&world->directions, own) == wanted[seat].direction);
            ck_assert(summary.health == wanted[seat].health &&
                      summary.score == wanted[seat].score.points);
            ck_assert_mem_eq(&summary.loadout, &wanted[seat].loadout, sizeof(Loadout));
        }
    }
}

TEST(four_heroes_separate_when_stacked) {
    for (uint32_t seed = 0; seed < 30; seed++) {
        stage_seats(empty_arena, seed, MAX_SEATS);
        WaveStart start = game.wave_start;
        Vec spot;
        spot.x = roll_float(40, 320);
        spot.y = roll_float(40, 140);
        for (int seat = 0; seat < MAX_SEATS; seat++)
            start.seats[seat].position = spot;
        Error error;
        ck_assert(game_restore(&game, &start, &error));
        step_all(60, (TickInput){{0}});
        for (int a = 0; a < MAX_SEATS; a++)
            for (int b = 0; b < a; b++)
                REQUIRE(vec_distance(position_of(world->seats.heroes[a]),
                                     position_of(world->seats.heroes[b])) > 17);
    }
}

TEST(each_hero_follows_its_own_buttons_and_scores_its_own_kills) {
    stage_seats(empty_arena, 1, 2);
    const Entity second = world->seats.heroes[1];
    step_all(20, (TickInput){{BUTTON_LEFT, BUTTON_RIGHT}});
    ck_assert(position_of(hero).x < 160 && position_of(second).x > 200);
    stage_put_dummy("shard", position_of(second).x + 20, position_of(second).y);
    step_all(12, (TickInput){{0, BUTTON_ATTACK}});
    ck_assert(world->scores[0].points == 0 && world->scores[1].points == 5);
}

static void fell(Entity own) {
    healths_edit(&world->healths, own)->now = 1;
    const Entity chaser = stage_put("chaser", position_of(own).x + 10, position_of(own).y);
    step_all(1, (TickInput){{0}});
    world_destroy(world, chaser);
}

TEST(a_fallen_hero_lies_still_and_the_game_lasts_while_another_stands) {
    stage_seats(empty_arena, 1, 2);
    fell(hero);
    ck_assert(fallen_has(&world->fallen, hero) && !bodies_has(&world->bodies, hero));
    const Position where = position_of(hero);
    step_all(30, (TickInput){{BUTTON_UP | BUTTON_ATTACK, BUTTON_DOWN}});
    ck_assert(vec_distance(position_of(hero), where) == 0 && !game_is_over(&game));
    ck_assert_str_eq(playing(hero), "wait");
    fell(world->seats.heroes[1]);
    ck_assert_int_eq(world->verdict.outcome, OUTCOME_LOST);
}

TEST(each_hero_takes_a_prize_of_its_own) {
    stage_seats(arena, 1, 2);
    world->wave.arrived = world->wave.total;
    step_all(40, (TickInput){{0}});
    int seat = 0, prizes[2];
    JOIN (pickup, &world->pickups) {
        if (seat == 2)
            break;
        ck_assert_int_eq(world->wave.number, 1);
        prizes[seat] = pickups_at(&world->pickups, pickup)->prize;
        *positions_edit(&world->positions, world->seats.heroes[seat++]) = position_of(pickup);
    }
    step_all(1, (TickInput){{0}});
    ck_assert(seat == 2 && world->wave.number == 2);
    for (seat = 0; seat < 2; seat++)
        ck_assert(world->loadouts[seat].times[prizes[seat]] == 1 &&
                  world->loadouts[seat].times[prizes[1 - seat]] == 0);
}
