// Copies of a World, and the queue that changes living entities.
#include <stdio.h>

#include "support/stage.h"

static void expect_copy_to_end_alike(Game *copy, const char *rules, int last_tick) {
    static Buttons pressed[6000];
    Bot bot = {.kind = BOT_SKILLED};
    Error error;
    const int copied_at = roll_int(0, last_tick - 1);
    stage_setup(rules, (Setup){.seed = (uint32_t)roll_int(0, 999), .scale = 1});
    for (int tick = 0; tick < last_tick; tick++) {
        if (tick == copied_at)
            REQUIRE(game_copy(copy, &game, &error));
        REQUIRE(bot_play(&bot, world, &pressed[tick]));
        run(1, pressed[tick]);
    }
    bot_fini(&bot);
    const uint64_t hash = game_hash(&game);
    const int64_t fighter_ticks = game.fighter_ticks;
    // Whatever the copy still shared with the original would now be freed.
    game_fini(&game);
    for (int tick = copied_at; tick < last_tick; tick++)
        REQUIRE(game_tick(copy, (TickInput){{pressed[tick]}}, &error));
    ck_assert(game_hash(copy) == hash && copy->fighter_ticks == fighter_ticks);
}

TEST(a_copy_at_a_random_tick_ends_with_the_hash_of_the_original) {
    static Game copy;
    for (int trial = 0; trial < 8; trial++)
        expect_copy_to_end_alike(&copy, "[game]\nbase = arena\n", 6000);
    expect_copy_to_end_alike(&copy, "[game]\nbase = battle\n[group horde]\nx = 1400\n", 100);
    expect_copy_to_end_alike(&copy, "[game]\nbase = classic\n", 300);
    game_fini(&copy);
}

TEST(the_mixtures_that_other_copies_have_met_count_towards_no_limit) {
    static Game copy;
    char text[2048] = "[game]\nbase = classic\n[actor hero]\ntriggers = learn\n[trigger learn]\n"
                      "on = time\nevery = 1\nupgrade = a, b, c, d, e, f, g, h, i, j, k, l\n";
    for (int name = 'a'; name <= 'l'; name++)
        snprintf(text + strlen(text), sizeof text - strlen(text),
                 "[upgrade %c]\ntimes = 99\npower = +0.01\n", name);
    stage_rules(text);
    Error error;
    for (int met = 0; met < 2 * MAX_VARIANTS; met += copy.world.variants.count) {
        REQUIRE(game_copy(&copy, &game, &error));
        copy.world.dice.key += (uint64_t)met;
        for (int tick = 0; tick < 100; tick++)
            REQUIRE(game_tick(&copy, (TickInput){{0}}, &error));
        REQUIRE(copy.world.variants.count == world->variants.count + 100);
    }
    game_fini(&copy);
}

TEST(the_queue_adds_replaces_and_removes_components_but_not_of_the_dead) {
    stage_arena("");
    const Entity gone = stage_put("chaser", 20, 20);
    Changes *changes = &world->changes;
    lifetimes_add_later(changes, hero, (Lifetime){5});
    lifetimes_add_later(changes, hero, (Lifetime){7});
    healths_remove_later(changes, hero);
    lifetimes_add_later(changes, gone, (Lifetime){1});
    world_destroy(world, gone);
    const Entity in_its_slot = stage_put("chaser", 20, 20);
    ck_assert(in_its_slot.index == gone.index && lifetimes_count(&world->lifetimes) == 0);
    for (size_t i = 0; i < changes->count; i++)
        world_apply_change(world, &changes->items[i]);
    ck_assert_int_eq(lifetimes_find(&world->lifetimes, hero)->ticks_left, 7);
    ck_assert(!healths_has(&world->healths, hero) && lifetimes_count(&world->lifetimes) == 1);
}
