// What the seed draws for a wave, how a wave ends, and the doors after it.
#include "game/waves/doors.h"
#include "game/waves/enemies.h"
#include "support/scene.h"

#define NO_WAVES "[game]\nbase = arena\ndrop = waves\nendless_from = 0\n"

static PendingSpawn nth_enemy(int nth) {
    return generate_enemy(&world->wave, nth, world->rules, &world->dice);
}

TEST(a_wave_brings_its_leader_then_its_list_and_then_spends_its_budget_on_a_few_kinds) {
    scene(NO_WAVES "[actor hound]\ncost = 2\n[actor archer]\ncost = 5\n[wave 1]\n"
                   "one_of = ogre, warlord\nspawn = 2 post\nbudget = 40\nkinds = 2\n"
                   "roster = 3 chaser, hound, archer\n");
    int warlords = 0, casts = 0;
    for (uint32_t seed = 0; seed < 40; seed++) {
        scene_again((Setup){.seed = seed});
        REQUIRE(nth_enemy(0).actor->fighter.boss && nth_enemy(2).actor == actor_named("post"));
        warlords += nth_enemy(0).actor == actor_named("warlord");
        int spent = 0, last = 0, cast = 0;
        for (int nth = 3; nth < world->wave.total; nth++) {
            spent += last = nth_enemy(nth).actor->fighter.cost;
            cast |= 1 << last / 2;
        }
        REQUIRE(spent >= 40 && spent - last < 40);
        casts |= 1 << cast;
    }
    ck_assert(warlords > 10 && warlords < 30);
    ck_assert_int_eq(casts, 1 << 3 | 1 << 5 | 1 << 6); // each pair of the three, and only pairs
}

TEST(against_matches_a_leader_to_the_weapon) {
    scene(NO_WAVES "[weapon a]\n[weapon b]\n[actor ogre]\nagainst = a\n[actor warlord]\n"
                   "against = b\n[wave 1]\none_of = ogre, warlord\n");
    for (int trial = 0; trial < 20; trial++) {
        scene_again((Setup){.seed = (uint32_t)trial, .weapons = {trial % 2}});
        REQUIRE(nth_enemy(0).actor == actor_named(trial % 2 ? "warlord" : "ogre"));
    }
}

TEST(elites_come_as_often_as_asked_with_their_status_and_no_boss_is_one) {
    scene(NO_WAVES "[status a]\nhealth = *2\n[status b]\nlike = a\n[wave 1]\nspawn = post, ogre\n"
                   "rounds = 1000\nat_once = 40\ndelay = 0\ninterval = 0\nelites = a, b\n"
                   "elite_chance = 0.5\n");
    int counts[4] = {0};
    for (int nth = 0; nth < world->wave.total; nth++) {
        counts[nth_enemy(nth).statuses]++;
        REQUIRE(nth % 2 == 0 || nth_enemy(nth).statuses == 0);
    }
    ck_assert(counts[1] > 200 && counts[1] < 300 && counts[2] > 200 && counts[2] < 300);
    step(41, 0);
    ck_assert(has_appeared("a") && has_appeared("b"));
    JOIN (entity, &world->status_sets)
        if (keys_of(entity)->derived.statuses)
            REQUIRE(health_of(entity) == 2000);
}

TEST(a_wave_with_a_time_ends_by_it_whether_its_enemies_live_or_not) {
    static const char *const enemies[] = {"roster = post", "spawn = mayfly"};
    for (size_t i = 0; i < COUNT_OF(enemies); i++) {
        scene(NO_WAVES "[actor mayfly]\nlifetime = 1\n[wave 1]\ntime = 300\ndelay = 0\n"
                       "interval = 1\nat_once = 9\n%s\n[wave 2]\nlike = 1\n",
              enemies[i]);
        step(299, 0);
        ck_assert(world->wave.phase == PHASE_FIGHT && count_of("post") == (i ? 0 : 9));
        step(2, 0);
        ck_assert(world->wave.phase == PHASE_CHOICE && count_of("post") == 0);
    }
}

TEST(a_wave_waits_for_an_enemy_only_if_it_counts) {
    scene(NO_WAVES "[actor pest]\nlike = post\ncounts = no\n[wave 1]\nspawn = pest, post\n"
                   "delay = 0\ninterval = 0\n[wave 2]\nlike = 1\n");
    step(100, 0);
    ck_assert(world->wave.phase == PHASE_FIGHT && count_of("pest") == 1);
    world_destroy(world, first_of("post"));
    step(2, 0);
    ck_assert(world->wave.phase == PHASE_CHOICE && count_of("pest") == 0);
}

TEST(drop_leaves_out_the_named_sections_of_the_base_and_keeps_the_files_own) {
    scene("[game]\nbase = journey\ndrop = waves, upgrades, doors\n[wave 1]\nspawn = brute\n"
          "[upgrade own]\nspeed = +1\n");
    const Rules *rules = world->rules;
    ck_assert(rules->wave_count == 1 && rules->upgrade_count == 1 && rules->door_count == 1);
    ck_assert(rules->waves[0].stages.count == 0 && rules->weapon_count > 0);
    scene("[game]\nbase = battle\ndrop = groups\n");
    ck_assert_int_eq(world->census.all.fighters, 1);
}

static void doors_scene(void) {
    scene("[game]\nbase = arena\ndrop = waves, upgrades\nendless_from = 0\nwave_heal = 0\n"
          "lone_timer = no\nchoice_time = 100\n[weapon sword]\n[weapon axe]\n[status elite]\n"
          "[wave 1]\nroster = post\nbudget = 10\nelites = elite\n[wave 2]\nlike = 1\n"
          "[wave 3]\nspawn = post\n"
          "[door red]\n[door blue]\n[door spring]\nheal = 4\noffers = 0\n[door shut]\nweight = 0\n"
          "[door trial]\nrare = yes\nthreat = 2\nelite_chance = 1\n"
          "[upgrade red_1]\nfamily = red\ntimes = 20\n[upgrade red_2]\nfamily = red\n"
          "needs = red_1\n[upgrade blue_1]\nfamily = blue\n[upgrade purple]\nfamily = red, blue\n"
          "needs_families = red, blue\n[upgrade plain]\n[upgrade edge]\nweapon = axe\n"
          "[upgrade rare]\nfamily = trial\n");
}

enum { RED_1 = 1, RED_2 = 2, BLUE_1 = 4, PURPLE = 8, PLAIN = 16, EDGE = 32, RARE = 64 };

// All that twenty seeds offer behind the door, to a hero who has those upgrades.
static int offered_behind(const char *door, int has, int weapon) {
    const Wave wave = {.door = section_named("door", door)};
    const Seats seats = {.count = 1, .weapons = {weapon}};
    Loadout loadout = {{0}};
    for (int upgrade = 0; upgrade < world->rules->upgrade_count; upgrade++)
        loadout.times[upgrade] = has >> upgrade & 1;
    int all = 0, offers[MAX_OFFERS];
    for (uint32_t seed = 0; seed < 20; seed++) {
        const Dice dice = dice_of_wave(seed, 1);
        for (int i = generate_upgrades(offers, &wave, &seats, &loadout, world->rules, &dice);
             i-- > 0;)
            all |= 1 << offers[i];
    }
    return all;
}

TEST(a_door_offers_its_family_to_those_who_have_what_each_upgrade_needs) {
    doors_scene();
    ck_assert_int_eq(offered_behind("red", 0, 0), RED_1 | PLAIN);
    ck_assert_int_eq(offered_behind("red", RED_1, 1), RED_1 | RED_2 | PLAIN | EDGE);
    ck_assert_int_eq(offered_behind("blue", RED_1 | BLUE_1, 0), PURPLE | PLAIN);
    ck_assert_int_eq(offered_behind("trial", 0, 0), RARE);
    ck_assert_int_eq(offered_behind("trial", RARE, 0), RED_1 | BLUE_1 | PLAIN);
    ck_assert_int_eq(offered_behind("spring", 0, 0), 0);
}

// In how many of 300 seeds it opens after that wave.
static int openings_of(const char *door, int after, int reds) {
    const Loadout loadout = {{(uint8_t)reds}};
    int count = 0;
    Doorway doors[MAX_OFFERS];
    for (uint32_t seed = 0; seed < 300; seed++) {
        const Dice dice = dice_of_wave(seed, after);
        const int open = generate_doors(doors, &(Wave){.number = after}, &world->seats, &loadout,
                                        &world->healths, world->rules, &dice);
        REQUIRE((open == 2 || open == 3) && doors[0].door != doors[1].door);
        for (int i = 0; i < open; i++)
            count += doors[i].door == section_named("door", door);
    }
    return count;
}

TEST(doors_lean_towards_the_build_and_a_threat_needs_a_budget) {
    doors_scene();
    ck_assert_int_gt(openings_of("red", 1, 20), openings_of("red", 1, 0) + 50);
    ck_assert(openings_of("trial", 1, 0) > 0 && openings_of("trial", 2, 0) == 0);
    ck_assert_int_eq(openings_of("shut", 1, 0), 0);
}

// Each hero takes a prize, and then walks into a door that is made the one it wants.
static void go_through(const char *const doors[MAX_SEATS]) {
    clear_room();
    for (int stage = 0; stage < 2; stage++) {
        for (int seat = 0; seat < world->seats.count; seat++) {
            REQUIRE(world->wave.phase == (stage ? PHASE_DOORS : PHASE_CHOICE));
            Entity last = NO_ENTITY;
            JOIN (pickup, &world->pickups)
                last = pickup;
            pickups_edit(&world->pickups, last)->door = section_named("door", doors[seat]);
            move_to(hero_of(seat), position_of(last));
            step(1, 0);
            move_to(hero_of(seat), vec(20 + 30 * (float)seat, 90));
        }
        step(TICKS_PER_SECOND / 2, 0);
    }
    REQUIRE(world->wave.number == 2);
}

TEST(the_door_that_is_taken_heals_or_makes_the_next_fight_harder) {
    doors_scene();
    set_health(hero, 1);
    go_through((const char *[MAX_SEATS]){"spring"});
    ck_assert(health_of(hero) == 5 && world->wave.total == 10 && nth_enemy(0).statuses == 0);
    scene_again((Setup){0});
    go_through((const char *[MAX_SEATS]){"trial"});
    ck_assert(world->wave.total == 20 && nth_enemy(0).statuses == 1);
}

TEST(most_heroes_choose_the_door_and_a_tie_goes_to_the_earlier_seat) {
    doors_scene();
    scene_again((Setup){.seats = 3});
    go_through((const char *[MAX_SEATS]){"red", "blue", "blue"});
    ck_assert_int_eq(world->wave.door, section_named("door", "blue"));
    scene_again((Setup){.seats = 2});
    go_through((const char *[MAX_SEATS]){"blue", "red"});
    ck_assert_int_eq(world->wave.door, section_named("door", "blue"));
}

TEST(only_a_lone_hero_may_choose_for_ever) {
    doors_scene();
    for (int seats = 1; seats <= 2; seats++) {
        scene_again((Setup){.seats = seats});
        clear_room();
        step(200, 0);
        ck_assert_int_eq(world->wave.number, seats);
    }
}
