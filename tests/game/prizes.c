// Upgrades that improve others, and offers that can be declined.
#include "support/scene.h"

enum { FEET, HEART, BOOTS, BIG_HEART, WINGS, SEVEN_LEAGUES, PACT, CURSE };

static void prizes_scene(const char *door, int seats) {
    scene("[game]\nbase = arena\ndrop = waves, upgrades\nlone_timer = no\n"
          "[wave 1]\nspawn = post\ndelay = 30000\n[wave 2]\nlike = 1\n"
          "[door forge]\nimproves = yes\n[door altar]\nrare = yes\noptional = yes\n[door plain]\n"
          "[upgrade feet]\nspeed = +1\n[upgrade heart]\nhealth = +2\n"
          "[upgrade boots]\nimproves = feet\nspeed = +2\n"
          "[upgrade big heart]\nimproves = heart\nhealth = +5\n[upgrade wings]\nneeds = feet\n"
          "[upgrade seven leagues]\nlike = boots\nimproves = boots\n"
          "[upgrade pact]\nfamily = altar\nhealth = *0.3\n[upgrade curse]\nlike = pact\n");
    scene_again((Setup){.seats = seats});
    world->wave.door = section_named("door", door);
}

// A bit for each upgrade that lies there for the seat.
static int offered_to(int seat) {
    int all = 0;
    JOIN (entity, &world->pickups) {
        const Pickup *pickup = pickups_at(&world->pickups, entity);
        all |= pickup->prize >= 0 && pickup_is_for(pickup, seat) ? 1 << pickup->prize : 0;
    }
    return all;
}

static void walk_onto(int seat, int prize) {
    JOIN (entity, &world->pickups) {
        const Pickup *pickup = pickups_at(&world->pickups, entity);
        if (pickup->prize == prize && pickup_is_for(pickup, seat))
            move_to(hero_of(seat), position_of(entity));
    }
    step(1, 0);
    ck_assert_int_eq(world->wave.prizes[seat], prize);
}

static void go_on(void) {
    REQUIRE(world->wave.phase == PHASE_DOORS);
    world->wave.phase = PHASE_OVER;
    step(1, 0);
}

TEST(an_improvement_takes_the_place_of_what_it_improves) {
    prizes_scene("forge", 1);
    const float speed = keys_of(hero)->motion.speed;
    world->loadouts[0].times[FEET] = 1;
    clear_room();
    ck_assert_int_eq(offered_to(0), 1 << BOOTS);
    walk_onto(0, BOOTS);
    go_on();
    const Loadout *build = &world->loadouts[0];
    ck_assert(build->times[FEET] == 0 && build->times[BOOTS] == 1);
    ck_assert(keys_of(hero_of(0))->motion.speed == speed + 2);
    ck_assert(!loadout_can_take(build, 0, FEET, world->rules));
    ck_assert(loadout_can_take(build, 0, WINGS, world->rules));
    ck_assert(loadout_can_take(build, 0, SEVEN_LEAGUES, world->rules));
    const Loadout best = {.times[SEVEN_LEAGUES] = 1};
    ck_assert(!loadout_can_take(&best, 0, FEET, world->rules));
    ck_assert(loadout_can_take(&best, 0, WINGS, world->rules));
}

TEST(no_other_door_offers_an_improvement) {
    prizes_scene("plain", 1);
    world->loadouts[0].times[FEET] = world->loadouts[0].times[HEART] = 1;
    clear_room();
    ck_assert_int_eq(offered_to(0), 1 << WINGS);
}

TEST(each_hero_is_offered_improvements_of_its_own_or_else_ordinary_upgrades) {
    prizes_scene("forge", 4);
    world->loadouts[0].times[FEET] = world->loadouts[1].times[HEART] = 1;
    world->loadouts[3].times[BOOTS] = 1;
    clear_room();
    const int offers[] = {1 << BOOTS, 1 << BIG_HEART, 1 << FEET | 1 << HEART, 1 << SEVEN_LEAGUES},
              taken[] = {BOOTS, BIG_HEART, HEART, SEVEN_LEAGUES};
    for (int seat = 0; seat < 4; seat++) {
        ck_assert_int_eq(offered_to(seat), offers[seat]);
        walk_onto(seat, taken[seat]);
    }
    go_on();
}

TEST(an_optional_prize_can_be_declined_and_its_price_leaves_a_hero_standing) {
    prizes_scene("altar", 2);
    const int health = health_of(hero_of(1));
    set_health(hero_of(0), 1);
    clear_room();
    ck_assert_int_eq(offered_to(0), 1 << PACT | 1 << CURSE);
    walk_onto(0, PACT);
    walk_onto(1, PICKUP_DECLINE);
    go_on();
    ck_assert(world->loadouts[0].times[PACT] == 1 && health_of(hero_of(0)) >= 1);
    ck_assert_int_eq(health_of(hero_of(1)), health);
    ck_assert_mem_eq(&world->loadouts[1], &(Loadout){{0}}, sizeof(Loadout));
}

TEST(a_prize_shows_no_more_often_than_it_can_be_had) {
    prizes_scene("plain", 2);
    clear_room();
    walk_onto(0, HEART);
    const int most = world->rules->upgrades[HEART].times;
    ck_assert_int_eq(world_build(world, 0).times[HEART], 1);
    world->loadouts[0].times[HEART] = (uint8_t)most; // as a trigger may give it meanwhile
    ck_assert_int_eq(world_build(world, 0).times[HEART], most);
}
