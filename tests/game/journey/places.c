// No room of the journey traps an enemy or the hero.
#include "game/scene.h"
#include "game/space/pathfinding.h"

// Starts the wave on this stage, with none of its enemies to come.
static void enter(int wave, int stage) {
    uint32_t seed = 0;
    do
        scene_again((Setup){.seed = seed++, .first_wave = wave});
    while (world->ground.stage != &world->rules->stages[stage]);
    world->wave.ticks_to_arrival = 1000000;
    container_remove(&world->healths.base, hero);
    container_remove(&world->knockbacks.base, hero);
}

// The middles of the floor tiles that no solid prop stands on.
static int list_floor(Vec places[]) {
    const StageRules *stage = world->ground.stage;
    int count = 0;
    for (Tile tile = {0, 0}; tile.row < stage->rows; tile.row++) {
        for (tile.column = 0; tile.column < stage->columns; tile.column++) {
            const ActorRules *prop =
                stage_actor(stage, stage->map[tile.row][tile.column], world->rules);
            if (stage_tile(stage, tile) == TILE_FLOOR && !(prop && prop->body.weight > 0))
                places[count++] = terrain_tile_centre(&world->ground, tile);
        }
    }
    return count;
}

// It touches the hero, or sees it from the distance that it keeps.
static bool has_arrived(Entity enemy) {
    const ActorRules *actor = keys_of(enemy);
    const Segment way = {position_of(enemy), position_of(hero)};
    const float touching = actor->body.radius + keys_of(hero)->body.radius;
    return vec_distance(way.from, way.to) < float_max(actor->spacing.distance + 8, touching) &&
           routes_at(&world->routes, enemy)->in_sight;
}

// They only walk. Without bodies they pass through each other, so that all can walk at once.
static void expect_all_to_arrive(const char *role, const Vec places[], int count, bool has_body) {
    static Entity walkers[MAX_STAGE_ROWS * MAX_STAGE_COLUMNS];
    for (int i = 0; i < count; i++) {
        walkers[i] = stage_put(role, places[i].x, places[i].y);
        container_remove(&world->tactics.base, walkers[i]);
        container_remove(&world->body_weapons.base, walkers[i]);
        container_remove(&world->healths.base, walkers[i]);
        if (!has_body)
            container_remove(&world->bodies.base, walkers[i]);
    }
    const Position goal = position_of(hero);
    for (int tick = 0; count > 0; tick++) {
        if (tick == 40 * TICKS_PER_SECOND)
            ck_abort_msg("in %s, a %s is stuck at (%g, %g), with the hero at (%g, %g)",
                         world->ground.stage->name, role, (double)position_of(walkers[0]).x,
                         (double)position_of(walkers[0]).y, (double)goal.x, (double)goal.y);
        run(1, 0);
        for (int i = count - 1; i >= 0 && tick % 4 == 0; i--) {
            if (has_arrived(walkers[i])) {
                world_destroy(world, walkers[i]);
                walkers[i] = walkers[--count];
            }
        }
    }
}

// Marks the fighter, and those whom it calls or splits into.
// NOLINTNEXTLINE(misc-no-recursion): rules in which an actor spawns itself are refused
static void mark_with_offspring(int id, bool comes[MAX_ACTORS]) {
    const Rules *rules = world->rules;
    if (rules->actors[id].type != TYPE_FIGHTER)
        return;
    comes[id] = true;
    bool plays[MAX_ANIMATIONS] = {false};
    actor_find_animations(&rules->actors[id], rules, plays);
    for (int animation = 0; animation < rules->animation_count; animation++)
        for (int i = 0; plays[animation] && i < rules->animations[animation].shoot.count; i++)
            mark_with_offspring(rules->animations[animation].shoot.items[i].actor, comes);
    for (int i = 0; i < rules->actors[id].spawns.on_death.count; i++)
        mark_with_offspring(rules->actors[id].spawns.on_death.items[i].actor, comes);
}

// Marks all who can come on the stage, and enters it. False if no wave has it.
static bool enter_with_cast(int stage, bool comes[MAX_ACTORS]) {
    int last = 0;
    for (int number = 1; number <= world->rules->wave_count; number++) {
        const WaveRules *wave = rules_wave(world->rules, number);
        if (!index_list_has(&wave->stages, stage))
            continue;
        last = number;
        for (int i = 0; i < wave->spawn.count; i++)
            mark_with_offspring(wave->spawn.items[i].actor, comes);
        for (int i = 0; i < wave->roster.count; i++)
            mark_with_offspring(wave->roster.items[i].actor, comes);
        for (int i = 0; i < wave->one_of.count; i++)
            mark_with_offspring(wave->one_of.items[i], comes);
    }
    if (last > 0)
        enter(last, stage);
    return last > 0;
}

TEST(each_role_reaches_the_hero_from_every_floor_tile_of_its_stages) {
    scene("[game]\nbase = journey\n");
    int stages = 0;
    for (int stage = 0; stage < world->rules->stage_count; stage++) {
        bool comes[MAX_ACTORS] = {false};
        if (!enter_with_cast(stage, comes))
            continue;
        stages++;
        Vec places[MAX_STAGE_ROWS * MAX_STAGE_COLUMNS];
        const int count = list_floor(places);
        for (int id = 0; id < world->rules->actor_count; id++) {
            if (!comes[id])
                continue;
            move_to(hero, places[roll_int(0, count - 1)]);
            expect_all_to_arrive(world->rules->actors[id].name, places, count, false);
        }
    }
    ck_assert_int_ge(stages, 15);
}

// From each tile near it, with the hero on the far side.
static void expect_way_round(Entity barrel, const bool comes[MAX_ACTORS]) {
    Vec places[MAX_STAGE_ROWS * MAX_STAGE_COLUMNS];
    for (int i = list_floor(places); i-- > 0;) {
        const Vec way = vec_sub(position_of(barrel), places[i]);
        const Circle beyond = {vec_add(position_of(barrel), vec_scale(way, 3)), 10};
        const Vec goal =
            terrain_nearest_floor(&world->ground, ground_nearest(&world->ground, beyond));
        for (int id = 0; id < world->rules->actor_count && vec_length(way) < 30; id++) {
            move_to(hero, goal);
            if (comes[id] && vec_distance(goal, position_of(barrel)) > 20)
                expect_all_to_arrive(world->rules->actors[id].name, &places[i], 1, true);
        }
    }
}

TEST(no_barrel_holds_up_an_enemy) {
    scene("[game]\nbase = journey\n");
    int barrels = 0;
    for (int stage = 0; stage < world->rules->stage_count; stage++) {
        bool comes[MAX_ACTORS] = {false};
        Entity all[MAX_STAGE_ROWS * MAX_STAGE_COLUMNS];
        int count = 0;
        if (enter_with_cast(stage, comes))
            JOIN (prop, &world->props)
                if (keys_of(prop)->body.weight > 0)
                    all[count++] = prop;
        // Without health they outlast the flames.
        for (int i = 0; i < count; i++)
            container_remove(&world->healths.base, all[i]);
        for (int i = 0; i < count; i++)
            expect_way_round(all[i], comes);
        barrels += count;
    }
    ck_assert_int_gt(barrels, 0);
}

// With the eight directions of a keyboard.
static Buttons steer_to(Vec goal) {
    const Circle body = {position_of(hero), keys_of(hero)->body.radius};
    const Vec way = vec_sub(path_waypoint(&world->ground, body, goal), body.centre);
    return (Buttons)((way.x > 1 ? BUTTON_RIGHT : 0) | (way.x < -1 ? BUTTON_LEFT : 0) |
                     (way.y > 1 ? BUTTON_DOWN : 0) | (way.y < -1 ? BUTTON_UP : 0));
}

TEST(the_hero_can_walk_to_each_prize_and_door_without_taking_another_there) {
    scene("[game]\nbase = journey\n");
    for (int stage = 0; stage < world->rules->stage_count; stage++) {
        bool comes[MAX_ACTORS] = {false};
        for (int trial = 0; trial < 6 && enter_with_cast(stage, comes) &&
                            world->wave.number < world->rules->wave_count;
             trial++) {
            Vec places[MAX_STAGE_ROWS * MAX_STAGE_COLUMNS];
            move_to(hero, places[roll_int(0, list_floor(places) - 1)]);
            const int wave = world->wave.number;
            clear_room();
            for (int tick = 0; world->wave.number == wave; tick++) {
                Vec offers[3] = {position_of(hero)};
                int count = 0;
                JOIN (pickup, &world->pickups) {
                    offers[count] = position_of(pickup);
                    for (int other = 0; other < count; other++)
                        REQUIRE(vec_distance(offers[other], offers[count]) > 38);
                    count++;
                }
                REQUIRE(tick < 30 * TICKS_PER_SECOND);
                run(1, steer_to(offers[trial % int_max(count, 1)]));
            }
        }
    }
}
