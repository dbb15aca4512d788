// No room of the journey traps an enemy or the hero.
#include "game/space/pathfinding.h"
#include "support/scene.h"

// The journey's stages and actors, in waves that can be given any stage.
static void journey_at_with(const char *difficulty, const char *enemies) {
    scene_at(
        difficulty,
        "[game]\nbase = journey\ndrop = waves\n[wave 1]\nstages = glade\n%s[wave 2]\nlike = 1\n",
        enemies);
}

static void journey_with(const char *enemies) {
    journey_at_with("normal", enemies);
}

// Starts the first wave on this stage. False if that has no map.
static bool start_on(int stage, Setup setup) {
    ((WaveRules *)rules_wave(world->rules, 1))->stages.items[0] = (uint16_t)stage;
    if (world->rules->stages[stage].rows == 0)
        return false;
    scene_again(setup);
    return true;
}

// The same, mirrored at random, on ground that does not change and with no enemy to come.
static bool enter(int stage) {
    if (!start_on(stage, (Setup){.seed = (uint32_t)roll_int(0, 1000)}))
        return false;
    world->ground.next = NULL;
    world->wave.ticks_to_arrival = 1000000;
    container_remove(&world->healths.base, hero);
    container_remove(&world->knockbacks.base, hero);
    return true;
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
        container_remove(&world->claims.base, walkers[i]);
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

// Of the fighters who walk, the one of each size who comes nearest. Only a boss's stage has bosses.
static int list_walkers(const ActorRules *walkers[MAX_ACTORS]) {
    const Rules *rules = world->rules;
    const bool has_bosses = !world->ground.stage->mirrors;
    int count = 0;
    for (int id = NONE + 1; id < rules->actor_count; id++) {
        const ActorRules *actor = &rules->actors[id];
        if (actor->type != TYPE_FIGHTER || actor->motion.kind != MOVE_CHASE ||
            actor->fighter.score == 0 || id == rules->game.hero ||
            ((actor->fighter.boss || actor->body.radius > 14) && !has_bosses))
            continue;
        int place = 0;
        while (place < count && walkers[place]->body.radius != actor->body.radius)
            place++;
        if (place == count || actor->spacing.distance < walkers[place]->spacing.distance)
            walkers[place] = actor;
        count += place == count;
    }
    return count;
}

TEST(a_body_of_each_size_reaches_the_hero_from_any_floor_tile_of_each_stage) {
    journey_with("spawn = post\n");
    int stages = 0;
    for (int stage = 0; stage < world->rules->stage_count; stage++) {
        if (!enter(stage))
            continue;
        stages++;
        Vec places[MAX_STAGE_ROWS * MAX_STAGE_COLUMNS];
        const ActorRules *walkers[MAX_ACTORS];
        const int count = list_floor(places), sizes = list_walkers(walkers);
        ck_assert_int_ge(sizes, 3);
        for (int i = 0; i < sizes; i++) {
            move_to(hero, places[roll_int(0, count - 1)]);
            expect_all_to_arrive(walkers[i]->name, places, count, false);
        }
    }
    ck_assert_int_ge(stages, 28);
}

// From each tile near it, with the hero on the far side.
static void expect_way_round(Entity prop, const ActorRules *walker) {
    Vec places[MAX_STAGE_ROWS * MAX_STAGE_COLUMNS];
    const int count = list_floor(places);
    for (int i = 0; i < count; i++) {
        const Vec way = vec_sub(position_of(prop), places[i]);
        const Vec beyond = vec_add(position_of(prop), vec_scale(way, 3));
        Vec goal = places[0];
        for (int other = 1; other < count && vec_length(way) < 30; other++)
            if (vec_distance(places[other], beyond) < vec_distance(goal, beyond))
                goal = places[other];
        move_to(hero, goal);
        if (vec_length(way) < 30)
            expect_all_to_arrive(walker->name, &places[i], 1, true);
    }
}

TEST(no_barrel_or_screen_holds_up_an_enemy) {
    journey_with("spawn = post\n");
    int props = 0;
    for (int stage = 0; stage < world->rules->stage_count; stage++) {
        if (!enter(stage))
            continue;
        Entity all[MAX_STAGE_ROWS * MAX_STAGE_COLUMNS];
        int count = 0;
        JOIN (prop, &world->props)
            if (keys_of(prop)->body.weight > 0)
                all[count++] = prop;
        // Without health they outlast the flames.
        for (int i = 0; i < count; i++)
            container_remove(&world->healths.base, all[i]);
        const ActorRules *walkers[MAX_ACTORS];
        for (int size = list_walkers(walkers); size-- > 0;)
            for (int i = 0; i < count; i++)
                expect_way_round(all[i], walkers[size]);
        props += count;
    }
    ck_assert_int_gt(props, 0);
}

// With the eight directions of a keyboard.
static Buttons steer_to(Vec goal) {
    const Circle body = {position_of(hero), keys_of(hero)->body.radius};
    const Vec way = vec_sub(path_waypoint(&world->ground, body, goal, NULL), body.centre);
    return (Buttons)((way.x > 1 ? BUTTON_RIGHT : 0) | (way.x < -1 ? BUTTON_LEFT : 0) |
                     (way.y > 1 ? BUTTON_DOWN : 0) | (way.y < -1 ? BUTTON_UP : 0));
}

TEST(the_hero_can_walk_to_each_prize_and_door_without_taking_another_there) {
    journey_with("spawn = post\n");
    for (int stage = 0; stage < world->rules->stage_count; stage++) {
        for (int trial = 0; trial < 6 && enter(stage); trial++) {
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
                        ck_assert_msg(vec_distance(offers[other], offers[count]) > 38, "in %s",
                                      world->ground.stage->name);
                    count++;
                }
                REQUIRE(tick < 30 * TICKS_PER_SECOND);
                run(1, steer_to(offers[trial % int_max(count, 1)]));
            }
        }
    }
}

// Finds a seed on which the stage lies so, and starts on it. False if it never does.
static bool start_flipped(int stage, int flips, int seats) {
    for (uint32_t seed = 0; seed < 16 && start_on(stage, (Setup){.seed = seed, .seats = seats});
         seed++)
        if (world->ground.flips_x + 2 * world->ground.flips_y == flips)
            return true;
    return false;
}

static bool is_first_of_its_chain(const StageRules *stage) {
    bool has_start = false;
    for (int row = 0; row < stage->rows; row++)
        has_start |= strchr(stage->map[row], TILE_START) != NULL;
    return has_start && !strpbrk(stage->name, "0123456789");
}

static void expect_each_layout_finished(const char *difficulty, const char *enemies) {
    static Bot bot;
    journey_at_with(difficulty, enemies);
    int fights = 0;
    for (int stage = 0; stage < world->rules->stage_count; stage++) {
        for (int flips = 0; flips < 4 && is_first_of_its_chain(&world->rules->stages[stage]);
             flips++) {
            if (!start_flipped(stage, flips, 1))
                continue;
            // An archer may never come out from behind the fire of a stand.
            ((WaveRules *)world->wave.rules)->time =
                strstr(world->ground.stage->name, "stand") ? 1200 : 0;
            bot = (Bot){.kind = (BotKind)(BOT_SKILLED + fights++ % 3)};
            while (world->wave.number == 1 && game.ticks < INT64_C(60) * TICKS_PER_SECOND &&
                   world->verdict.outcome == OUTCOME_RUNNING)
                run_bot(&bot, 1);
            ck_assert_msg(world->wave.number == 2, "%s does not get through %s with flips %d",
                          bot_names[bot.kind], world->rules->stages[stage].name, flips);
            bot_fini(&bot);
        }
    }
    ck_assert_int_ge(fights / 4, 24);
}

#define THREE_ROLES "spawn = spearman, archer, hound\ndelay = 0\ninterval = 0\n"

TEST(the_bots_finish_a_fight_on_each_layout_whichever_way_it_lies) {
    expect_each_layout_finished("normal", THREE_ROLES);
}

// It is getting stuck that is tested, so the hero has the health to make mistakes.
TEST(the_bots_finish_each_layout_at_the_top_rank_too) {
    expect_each_layout_finished(TOP_RANK, THREE_ROLES "[actor hero]\nhealth = 1000\n");
}

TEST(four_heroes_start_clear_of_each_other_and_of_props_whichever_way_a_layout_lies) {
    journey_with("spawn = post\n");
    for (int stage = 0; stage < world->rules->stage_count; stage++) {
        for (int flips = 0; flips < 4 && is_first_of_its_chain(&world->rules->stages[stage]);
             flips++) {
            if (!start_flipped(stage, flips, MAX_SEATS))
                continue;
            JOIN (body, &world->views)
                for (int seat = 0; seat < MAX_SEATS; seat++)
                    ck_assert_msg(
                        entity_is(body, hero_of(seat)) || keys_of(body)->body.weight == 0 ||
                            vec_distance(position_of(body), position_of(hero_of(seat))) >= 16,
                        "%s is crowded", world->ground.stage->name);
        }
    }
}

TEST(the_ground_of_a_stand_hurts_one_who_stays_put_and_seldom_a_novice) {
    static const char *const stands[] = {"grove stand", "bridge stand", "temple stand",
                                         "castle stand"};
    static Bot bot;
    enum { TIME = 20 * TICKS_PER_SECOND, SEEDS = 4 };
    journey_with("time = 1200\nspawn = post\ndelay = 30000\n");
    for (size_t i = 0; i < COUNT_OF(stands); i++) {
        int lost[2] = {0};
        for (int trial = 0; trial < 2 * SEEDS; trial++) {
            start_on(section_named("stage", stands[i]), (Setup){.seed = (uint32_t)trial});
            bot = (Bot){.kind = trial % 2 ? BOT_NOVICE : BOT_NONE};
            run_bot(&bot, TIME - 1);
            lost[trial % 2] += health_lost(hero);
            bot_fini(&bot);
        }
        ck_assert_msg(lost[0] >= SEEDS && lost[1] <= SEEDS / 2, "%s takes %d and %d", stands[i],
                      lost[0], lost[1]);
    }
}

TEST(a_screen_stops_an_arrow_and_a_walk_until_it_is_cut) {
    journey_with("spawn = post\ndelay = 30000\n");
    const Vec start = position_of(hero);
    stage_put("screen", start.x + 25, start.y);
    teams_add(&world->teams, first_of("screen"), 15);
    stage_put("arrow", start.x + 60, start.y);
    step(60, BUTTON_RIGHT);
    ck_assert(health_lost(hero) == 0 && position_of(hero).x < start.x + 25);
    press(BUTTON_ATTACK);
    ck_assert_int_eq(count_of("screen"), 0);
}

// A row of screens parts the room, but for a gap at the bottom.
static bool walks_straight_once_the_screens_are_cut(Revision revision) {
    scene(
        "[game]\nbase = journey\ndrop = waves\n[wave 1]\nstages = a\nspawn = post\ndelay = 30000\n"
        "[stage a]\nlike = castle\nrow_1 = '@...=....'\nrow_2 = '....=....'\n"
        "row_3 = '....=....'\nrow_4 = '.........'\n");
    scene_again((Setup){.revision = revision});
    const Entity enemy = stage_put("swordsman", 360, position_of(hero).y);
    step(keys_of(enemy)->target.rethink, 0);
    ck_assert(!routes_at(&world->routes, enemy)->is_straight);
    while (count_of("screen") > 0)
        world_destroy(world, first_of("screen"));
    step(keys_of(enemy)->target.rethink, 0);
    return routes_at(&world->routes, enemy)->is_straight;
}

TEST(an_enemy_comes_through_where_a_screen_was_cut) {
    ck_assert(walks_straight_once_the_screens_are_cut(LATEST_REVISION));
    ck_assert(!walks_straight_once_the_screens_are_cut(FIRST_REVISION));
}

TEST(a_stage_that_is_like_a_place_lies_as_it_is_written) {
    journey_with("spawn = post\n");
    for (int stage = 0; stage < world->rules->stage_count; stage++)
        REQUIRE(world->rules->stages[stage].rows > 0 || !world->rules->stages[stage].mirrors);
}
