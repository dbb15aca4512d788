// Whole games of the journey, the duel and the horde.
#include <stdio.h>

#include "support/scene.h"

enum { TICKS = 2500 };

static void expect_same_game_shuffled_or_copied(Setup setup) {
    static TickInput inputs[TICKS];
    static uint64_t hashes[TICKS];
    static Game copy;
    Error error;
    scene_again(setup);
    const int copied_at = roll_int(0, TICKS - 1);
    seat_bots(BOT_SKILLED);
    seat_bot(3, BOT_MASHER);
    for (int tick = 0; tick < TICKS; tick++) {
        if (tick == copied_at)
            REQUIRE(game_copy(&copy, &game, &error));
        inputs[tick] = ask_bots();
        step_all(1, inputs[tick]);
        hashes[tick] = game_hash(&game);
    }
    ck_assert_int_gt(tally.events[GAME_EVENT_HIT], 5);
    scene_again(setup);
    for (int tick = 0; tick < TICKS; tick++) {
        if (game.ticks == game.wave_start.ticks)
            shuffle_heroes();
        if (tick % 50 == 0)
            shuffle_vacant_slots();
        step_all(1, inputs[tick]);
        REQUIRE(game_hash(&game) == hashes[tick]);
        if (tick >= copied_at)
            REQUIRE(game_tick(&copy, inputs[tick], &error) && game_hash(&copy) == hashes[tick]);
    }
    game_fini(&copy);
}

TEST(a_journey_is_the_same_in_any_order_of_storage_and_from_a_copy_at_any_tick) {
    scene("[game]\nbase = journey\n");
    for (int wave = 3; wave <= world->rules->wave_count; wave++) {
        Setup setup = {.seed = (uint32_t)wave,
                       .seats = wave % 2 ? MAX_SEATS : 1,
                       .weapons = {wave / 2 % 4, 1, 2, 3},
                       .first_wave = wave};
        for (int upgrade = 0; upgrade < world->rules->upgrade_count; upgrade++)
            setup.upgrades.times[upgrade] = roll_int(0, 3) == 0;
        expect_same_game_shuffled_or_copied(setup);
    }
}

TEST(so_is_a_duel_of_four) {
    scene("[game]\nbase = duel\n");
    expect_same_game_shuffled_or_copied((Setup){.seats = MAX_SEATS, .weapons = {0, 1, 2, 3}});
}

TEST(the_horde_is_short_brings_hundreds_in_five_minutes_and_they_drop_what_works) {
    char path[1024];
    snprintf(path, sizeof path, "%s/data/rules/horde.ini", source_folder());
    FILE *file = fopen(path, "r");
    ck_assert_ptr_nonnull(file);
    int lines = 0;
    for (int byte; (byte = getc(file)) != EOF;)
        lines += byte == '\n';
    fclose(file);
    ck_assert_int_lt(lines, 200);

    scene("[game]\nbase = \"%s\"\n", path);
    while (!game_is_over(&game)) {
        set_health(hero, 10);
        step(1, BUTTON_ATTACK);
    }
    ck_assert(game_summary(&game).outcome == OUTCOME_WON &&
              game.ticks == INT64_C(5) * 60 * TICKS_PER_SECOND);
    ck_assert_int_gt(game_summary(&game).kills, 200);
    ck_assert(has_appeared("coin") && has_appeared("heart") && has_appeared("scroll"));

    scene_again((Setup){0});
    set_health(hero, 1);
    static const char *const drops[] = {"coin", "heart", "scroll"};
    for (size_t i = 0; i < COUNT_OF(drops); i++)
        stage_put(drops[i], position_of(hero).x, position_of(hero).y);
    step(1, 0);
    ck_assert(world->scores[0].points > 0 && health_of(hero) > 1);
    ck_assert(memcmp(&world->loadouts[0], &(Loadout){{0}}, sizeof(Loadout)) != 0);
}
