#include "support/rules_text.h"
#include "support/stage.h"

static const char battle[] = "[game]\nbase = battle\n";

static void fell_captains_of(Team team) {
    static EntityList doomed;
    JOIN (entity, &world->beacons)
        if (*teams_at(&world->teams, entity) == team)
            entity_list_push(&doomed, entity);
    while (doomed.count > 0) {
        ck_assert(!game_is_over(&game));
        world_destroy(world, doomed.items[--doomed.count]);
        run(1, 0);
    }
}

TEST(the_battle_is_a_thousand_a_side_and_the_hero) {
    stage_rules(battle);
    ck_assert(world->census.teams[0].fighters == 1001 && world->census.teams[1].fighters == 1000);
}

TEST(the_battle_is_decided_by_the_last_captain_of_either_side) {
    stage_rules(battle);
    fell_captains_of(1);
    ck_assert_int_eq(world->verdict.outcome, OUTCOME_WON);
    stage_rules(battle);
    fell_captains_of(0);
    ck_assert_int_eq(world->verdict.outcome, OUTCOME_LOST);
}

TEST(scale_multiplies_the_fighters_and_the_ground) {
    const char *rules[] = {battle, "[game]\nbase = classic\n"};
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        stage_rules(rules[i]);
        const int enemies = world->census.teams[1].fighters;
        const float area = world->ground.box.most.x * world->ground.box.most.y;
        stage_setup(rules[i], (Setup){.seed = 1, .scale = 7});
        ck_assert(world->census.teams[1].fighters == 7 * enemies);
        ASSERT_NEAR(world->ground.box.most.x * world->ground.box.most.y / area, 7);
        JOIN (entity, &world->positions)
            REQUIRE(box_overlaps(world->ground.box, (Circle){position_of(entity), 1}));
    }
}

TEST(scale_multiplies_a_wave) {
    stage_setup("[game]\nbase = arena\n[actor hero]\nhealth = 0\n", (Setup){.seed = 1, .scale = 5});
    run(600, 0);
    ck_assert(world->census.teams[1].fighters == 5 * world->wave.rules->at_once);
}

TEST(a_scale_past_a_million_fighters_is_refused_and_the_largest_is_named) {
    static Game huge;
    Rules *rules = rules_from_text(battle);
    Error error;
    ck_assert(!game_init(&huge, rules, (Setup){.seed = 1, .scale = 501}, &error));
    ASSERT_CONTAINS(error.message, "--scale 500");
    game_fini(&huge);
    rules_free(rules);
}

TEST(five_hundred_on_one_spot_spread_out) {
    stage_rules("[game]\nbase = arena\nlast_wave = 0\nwidth = 0\nheight = 0\n"
                "[actor chaser]\nspeed = 0\n[group heap]\nspawn = 500 chaser\nx = -5000\n");
    run(300, 0);
    int near = 0;
    JOIN (entity, &world->targets)
        near += vec_distance(position_of(entity), vec(-5000, 0)) < 50;
    ck_assert(near > 0 && near < 60);
}

TEST(the_rules_may_say_that_captains_decide_nothing) {
    stage_rules("[game]\nbase = battle\nwin_by_captains = no\nlose_by_captains = no\n");
    while (count_of("general") > 0)
        world_destroy(world, first_of("general"));
    while (count_of("captain") > 0)
        world_destroy(world, first_of("captain"));
    run(1, 0);
    ck_assert(world->census.all.captains == 0 && !game_is_over(&game));
}
