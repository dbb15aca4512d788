// Doors that choose the kind of room, quiet rooms, and the walk that takes a prize or a door.
#include "game/waves/doors.h"
#include "support/scene.h"

// Four waves, of which the second and third may be played in rooms.
static void rooms_scene(const char *rooms) {
    scene("[game]\nbase = arena\ndrop = waves, upgrades\nendless_from = 0\nwave_heal = 0\n"
          "lone_timer = no\nchoice_time = 100\nfresh_walk = yes\n"
          "[wave 1]\nroster = post\nbudget = 1\nstages = yard\ntitle = Yard\n"
          "[wave 2]\nlike = 1\nrooms = %s\n[wave 3]\nlike = 1\nrooms = %s\n"
          "[wave 4]\nspawn = post\nkind = boss\n"
          "[room duel]\nkind = duel\none_of = fencer\n"
          "[room pool]\nkind = spring\ndoor = pool\nstages = bath\n"
          "[room forge]\nkind = smith\ndoor = forge\n"
          "[stage yard]\nrow_1 = '@....'\nrow_2 = '.....'\nrow_3 = '.....'\n"
          "[stage bath]\nlike = yard\nactors = steam\nrow_2 = '.s...'\n"
          "[actor steam]\ntype = prop\nglyph = s\n"
          "[door red]\n[door blue]\n[door trial]\nthreat = 2\n"
          "[door pool]\nheal = 4\noffers = 0\n[door forge]\nweight = 0\nrare = yes\n"
          "[upgrade edge]\nfamily = red, blue\n[upgrade plain]\ntimes = 9\n"
          "[upgrade keen]\nfamily = forge\nneeds = edge\n",
          rooms, rooms);
}

static int doors_now(Doorway doorways[MAX_OFFERS], uint32_t seed) {
    const Dice dice = dice_of_wave(seed, world->wave.number);
    return generate_doors(doorways, &world->wave, &world->seats, world->loadouts, &world->healths,
                          world->rules, &dice);
}

enum { OWN = 1, DUEL = 2, POOL = 4, FORGE = 8 };

// A bit for each room that some seed would offer now. Every set of doors is checked on the way.
static int rooms_offered(void) {
    int all = 0;
    for (uint32_t seed = 0; seed < 60; seed++) {
        Doorway doors[MAX_OFFERS];
        const int count = doors_now(doors, seed);
        REQUIRE(count > 0);
        for (int i = 0; i < count; i++) {
            const WaveRules *room = rules_room(world->rules, world->wave.number + 1, doors[i].room);
            all |= 1 << doors[i].room;
            REQUIRE(room->door == NONE ? doors[i].door != section_named("door", "pool")
                                       : doors[i].door == room->door);
            REQUIRE(room->budget > 0 || doors[i].door != section_named("door", "trial"));
            for (int other = 0; other < i; other++)
                REQUIRE(doors[other].door != doors[i].door);
        }
    }
    return all;
}

static Entity last_pickup(void) {
    Entity last = NO_ENTITY;
    JOIN (pickup, &world->pickups)
        last = pickup;
    return last;
}

static void walk_onto(Entity pickup, int seat) {
    TickInput input = {0};
    step(1, 0);
    move_to(hero_of(seat), position_of(pickup));
    input.seats[seat] = BUTTON_UP;
    step_all(1, input);
    move_to(hero_of(seat), vec(20 + 30 * (float)seat, 20));
}

static void open_doors(void) {
    clear_room();
    for (int seat = 0; world->wave.phase == PHASE_CHOICE; seat++)
        walk_onto(last_pickup(), seat);
    step(1, 0);
    REQUIRE(world->wave.phase == PHASE_DOORS);
}

// The door is made the one that the hero wants.
static void enter(const char *room, int seat) {
    Pickup *door = pickups_edit(&world->pickups, last_pickup());
    door->room = section_named("room", room);
    door->door = rules_room(world->rules, world->wave.number + 1, door->room)->door;
    walk_onto(last_pickup(), seat);
}

static bool is_kind(const char *kind) {
    return strcmp(world->wave.rules->kind, kind) == 0;
}

TEST(a_room_is_played_in_place_of_its_wave_on_its_own_stage_or_else_the_waves) {
    rooms_scene("own, duel, pool");
    open_doors();
    enter("duel", 0);
    step(200, 0);
    ck_assert(world->wave.number == 2 && count_of("fencer") == 1 && count_of("post") == 0);
    ck_assert_str_eq(world->ground.stage->name, "yard");
    world_destroy(world, first_of("fencer"));
    open_doors();
    enter("pool", 0);
    ck_assert_str_eq(world->ground.stage->name, "bath");
    ck_assert_str_eq(rules_room_on(world->rules, &world->wave.itinerary, 2)->name, "duel");
}

TEST(the_doors_lead_to_different_rooms_while_there_are_enough) {
    rooms_scene("own, duel, duel, pool");
    for (uint32_t seed = 0; seed < 40; seed++) {
        Doorway doors[MAX_OFFERS];
        REQUIRE(doors_now(doors, seed) >= 2 && doors[0].room != doors[1].room);
    }
    ck_assert_int_eq(rooms_offered(), OWN | DUEL);
}

TEST(no_kind_comes_a_third_time_running_even_if_the_other_has_nothing_to_give) {
    for (int alone = 0; alone <= 1; alone++) {
        rooms_scene(alone ? "own, pool" : "own, duel, pool");
        open_doors();
        enter("own", 0);
        ck_assert_int_eq(rooms_offered(), alone ? POOL : DUEL);
    }
    scene_again((Setup){.first_wave = 2});
    ck_assert_int_eq(rooms_offered(), OWN);
}

TEST(no_door_leads_to_a_room_that_has_nothing_to_give) {
    rooms_scene("duel, pool, forge");
    ck_assert_int_eq(rooms_offered(), DUEL);
    set_health(hero, 1);
    ck_assert_int_eq(rooms_offered(), DUEL | POOL);
    world->wave.prizes[0] = section_named("upgrade", "edge");
    ck_assert_int_eq(rooms_offered(), DUEL | POOL | FORGE);
    world->loadouts[0].times[section_named("upgrade", "edge")] = 1;
    world->wave.prizes[0] = section_named("upgrade", "keen");
    ck_assert_int_eq(rooms_offered(), DUEL | POOL);
}

TEST(a_quiet_room_opens_at_once_keeps_its_props_and_heals_by_degrees_even_one_who_hurries) {
    for (int stay = 30; stay <= 90; stay += 60) {
        rooms_scene("own, pool");
        set_health(hero, 1);
        open_doors();
        enter("pool", 0);
        ck_assert_int_eq(health_of(hero_of(0)), 1);
        step(3, 0);
        ck_assert(pickups_count(&world->pickups) > 0 && world->wave.phase == PHASE_DOORS);
        step(stay - 3, 0);
        ck_assert(health_of(hero_of(0)) == (stay == 30 ? 3 : 5) && count_of("steam") == 1);
        enter("own", 0);
        ck_assert(world->wave.number == 3 && health_of(hero_of(0)) == 5);
    }
}

TEST(heroes_vote_on_the_room_and_if_none_does_the_first_door_is_taken) {
    rooms_scene("own, duel");
    scene_again((Setup){.seats = 3});
    open_doors();
    enter("own", 0);
    enter("duel", 1);
    enter("duel", 2);
    ck_assert(world->wave.number == 2 && is_kind("duel"));
    int duels = 0;
    for (uint32_t seed = 0; seed < 10; seed++) {
        scene_again((Setup){.seed = seed, .seats = 2});
        open_doors();
        Doorway doors[MAX_OFFERS];
        doors_now(doors, seed);
        step(100, 0);
        REQUIRE(wave_start_room(&game.wave_start) == doors[0].room);
        REQUIRE(world->wave.door == doors[0].door);
        duels += is_kind("duel");
    }
    ck_assert(duels > 0 && duels < 10);
}

TEST(a_late_start_is_in_the_waves_own_fight_or_else_in_its_first_room) {
    rooms_scene("duel, own");
    scene_again((Setup){.first_wave = 3});
    ck_assert(is_kind("fight"));
    rooms_scene("pool, duel");
    scene_again((Setup){.first_wave = 3});
    ck_assert(is_kind("spring") && world->wave.door == section_named("door", "pool"));
}

TEST(rooms_are_chosen_in_rules_that_have_no_door_sections_and_in_endless_play) {
    scene("[game]\nbase = arena\ndrop = waves\nendless_from = 1\n[wave 1]\nrooms = a, b\n"
          "[room a]\nspawn = post\n[room b]\nspawn = fencer\nkind = b\n");
    scene_again((Setup){.first_wave = MAX_WAVES - 1});
    open_doors();
    ck_assert_uint_eq(pickups_count(&world->pickups), 2);
    step(TICKS_PER_SECOND, 0);
    enter("b", 0);
    ck_assert(world->wave.number == MAX_WAVES && is_kind("b"));
    clear_room();
    step(2 * world->rules->game.choice_time, 0);
    ck_assert(world->wave.number == MAX_WAVES + 1 && is_kind("fight"));
}

TEST(nothing_is_taken_by_a_walk_that_began_before_it_appeared) {
    rooms_scene("own, duel");
    world->wave.arrived = world->wave.total;
    for (Phase phase = PHASE_CHOICE; phase <= PHASE_DOORS; phase++) {
        step(2, BUTTON_RIGHT);
        const Entity pickup = last_pickup();
        REQUIRE(world->wave.phase == phase && !entity_is(pickup, NO_ENTITY));
        for (int tick = 0; tick < 50; tick++) {
            move_to(hero, position_of(pickup));
            step(1, tick < 40 ? BUTTON_RIGHT : BUTTON_ATTACK);
        }
        REQUIRE(world->wave.phase == phase);
        step(1, BUTTON_RIGHT);
        REQUIRE(world->wave.phase != phase);
    }
}

TEST(a_fresh_walk_takes_a_prize_without_a_wait) {
    rooms_scene("own, duel");
    world->wave.arrived = world->wave.total;
    step(2, BUTTON_RIGHT);
    move_to(hero, position_of(last_pickup()));
    step(1, BUTTON_UP);
    ck_assert(world->wave.phase == PHASE_DOORS);
}
