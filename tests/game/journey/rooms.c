// The journey's seven kinds of room, and the paths that its doors make through them.
#include "base/text.h"
#include "game/space/terrain.h"
#include "game/waves/doors.h"
#include "support/scene.h"

static const char *const places[] = {"grove", "bridge", "temple", "castle"};
static const char *const kinds[] = {"fight",  "duel",  "ambush", "stand", "spring",
                                    "shrine", "smith", "boss",   NULL};
enum { KIND_COUNT = COUNT_OF(kinds) - 1, BOSS = 1 << (KIND_COUNT - 1) };

static IndexList rooms_of(int number) {
    const IndexList *rooms = &rules_wave(world->rules, number)->rooms;
    return rooms->count > 0 ? *rooms : (IndexList){1, {OWN_ROOM}};
}

static int kind_of(int number, int room) {
    const int kind = text_index(kinds, rules_room(world->rules, number, room)->kind);
    REQUIRE(kind >= 0);
    return kind;
}

TEST(every_path_meets_five_kinds_of_room_beside_the_bosses_and_some_meet_all_seven) {
    scene("[game]\nbase = journey\n");
    bool met[1 << KIND_COUNT] = {true}; // by the set of kinds, whether some path has met just those
    for (int number = 1; number <= rules_last_wave(world->rules); number++) {
        const IndexList rooms = rooms_of(number);
        bool next[COUNT_OF(met)] = {false};
        for (size_t set = 0; set < COUNT_OF(met); set++)
            for (int i = 0; met[set] && i < rooms.count; i++)
                next[set | 1U << kind_of(number, rooms.items[i])] = true;
        memcpy(met, next, sizeof met);
    }
    for (unsigned set = 0; set < COUNT_OF(met); set++)
        ck_assert(!met[set] || __builtin_popcount(set & ~(unsigned)BOSS) >= 5);
    ck_assert(met[COUNT_OF(met) - 1]);
}

// The hero is unhurt, and has one upgrade that a smith can improve.
static void expect_a_choice(int number, int before, int now) {
    Wave wave = world->wave;
    wave.number = number;
    wave.rules = rules_room(world->rules, number, now);
    wave.itinerary.rooms[number - 2] = (uint8_t)before;
    const Dice dice = dice_of_wave((uint32_t)roll_int(0, 9999), number);
    Doorway doors[MAX_OFFERS];
    const int count = generate_doors(doors, &wave, &world->seats, world->loadouts, &world->healths,
                                     world->rules, &dice);
    ck_assert_msg(count >= 2, "one door after room %d", number);
    for (int i = 0; i < count; i++) {
        const int kind = kind_of(number + 1, doors[i].room);
        REQUIRE(strcmp(kinds[kind], "spring") != 0);
        REQUIRE(kind != kind_of(number, now) || kind != kind_of(number - 1, before));
    }
}

TEST(on_any_path_two_doors_or_more_open_and_no_kind_comes_a_third_time) {
    scene("[game]\nbase = journey\n");
    world->loadouts[0].times[section_named("upgrade", "leech")] = 1;
    for (int number = 2; number < rules_last_wave(world->rules); number++) {
        const IndexList before = rooms_of(number - 1), now = rooms_of(number);
        for (int i = 0; i < before.count * now.count; i++)
            expect_a_choice(number, before.items[i / now.count], now.items[i % now.count]);
    }
}

TEST(a_roster_on_any_wave_is_played_even_beside_a_boss) {
    for (int number = 5; number <= 7; number++) {
        scene("[game]\nbase = journey\n[wave %d]\nroster = post\n", number);
        scene_again((Setup){.first_wave = number});
        step(200, 0);
        ck_assert_int_gt(count_of("post"), 0);
    }
}

// In the first wave that has it. The hero cannot fall.
static void begin_in(const char *place, const char *kind, Loadout upgrades) {
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%s%s%s", place, *place ? " " : "", kind);
    const Rules *rules = world->rules;
    const int room = section_named("room", name);
    const int number = (int)(rules_wave_with(rules, &rules->rooms[room]) - rules->waves) + 1;
    scene_again(
        (Setup){.seed = (uint32_t)roll_int(0, 9999), .first_wave = number, .upgrades = upgrades});
    WaveStart start = game.wave_start;
    wave_start_choose_room(&start, room);
    start.door = rules->rooms[room].door;
    REQUIRE(game_restore(&game, &start, &(Error){0}));
    ck_assert_str_eq(world->wave.rules->kind, kind);
}

static void sturdy_journey(void) {
    scene("[game]\nbase = journey\n[actor hero]\nhealth = 1000\n");
}

static int enemies_present(void) {
    return census_against(&world->census, world->seats.team).fighters;
}

TEST(a_duel_is_one_named_swordsman_who_bows_first) {
    sturdy_journey();
    for (size_t place = 0; place < COUNT_OF(places); place++) {
        begin_in(places[place], "duel", (Loadout){{0}});
        while (enemies_present() == 0 && game.ticks < 300)
            step(1, 0);
        const ActorRules *rival = &world->rules->actors[world->wave.leader];
        ck_assert(world->wave.total == 1 && count_of(rival->name) == 1 && *rival->look.title);
        const Animator *animator = animators_at(&world->animators, first_of(rival->name));
        ASSERT_CONTAINS(animation_of(animator, world->rules)->name, "bow");
    }
}

TEST(an_ambush_is_many_who_fall_to_one_cut_and_they_come_from_all_sides) {
    sturdy_journey();
    for (size_t place = 0; place < COUNT_OF(places); place++) {
        begin_in(places[place], "ambush", (Loadout){{0}});
        move_to(hero_of(0), terrain_nearest_floor(&world->ground, box_centre(world->ground.box)));
        while (enemies_present() < 6 && game.ticks < 300)
            step(1, 0);
        int sides = 0;
        JOIN (entity, &world->fighters, &world->targets) {
            const Vec from = vec_sub(position_of(entity), position_of(hero_of(0)));
            sides |= (from.x < 0 ? 1 : 2) | (from.y < 0 ? 4 : 8);
            REQUIRE(health_of(entity) <= animation_named("slash")->cut);
        }
        ck_assert(sides == 15 && world->wave.total >= 12);
    }
}

TEST(a_stand_lasts_twenty_seconds_on_ground_that_changes_and_then_gives_a_prize) {
    sturdy_journey();
    for (size_t place = 0; place < COUNT_OF(places); place++) {
        begin_in(places[place], "stand", (Loadout){{0}});
        const StageRules *first = world->ground.stage;
        step(20 * TICKS_PER_SECOND - 1, 0);
        ck_assert(world->wave.phase == PHASE_FIGHT && world->ground.stage != first);
        ck_assert_int_gt(enemies_present(), 0);
        step(2, 0);
        ck_assert(enemies_present() == 0 && pickups_count(&world->pickups) >= 2);
    }
}

TEST(a_spring_heals_within_a_second_and_its_doors_are_open_meanwhile) {
    sturdy_journey();
    begin_in("", "spring", (Loadout){{0}});
    set_health(hero_of(0), 1);
    step(3, 0);
    ck_assert(world->wave.phase == PHASE_DOORS && pickups_count(&world->pickups) >= 2);
    step(TICKS_PER_SECOND, 0);
    ck_assert_int_gt(health_of(hero_of(0)), 5);
    ck_assert_int_eq(count_of("hot spring"), 1);
}

TEST(a_shrine_offers_its_own_upgrades_at_once_and_a_way_to_refuse_them) {
    sturdy_journey();
    begin_in("", "shrine", (Loadout){{0}});
    step(2, 0);
    int refusals = 0;
    JOIN (entity, &world->pickups) {
        const int prize = pickups_at(&world->pickups, entity)->prize;
        refusals += prize == PICKUP_DECLINE;
        REQUIRE(prize == PICKUP_DECLINE || index_list_has(&world->rules->upgrades[prize].families,
                                                          section_named("door", "shrine")));
    }
    ck_assert(refusals == 1 && pickups_count(&world->pickups) >= 3);
}

TEST(a_smith_offers_to_improve_what_the_hero_has) {
    sturdy_journey();
    const int leech = section_named("upgrade", "leech");
    Loadout build = {{0}};
    build.times[leech] = 1;
    begin_in("", "smith", build);
    step(2, 0);
    ck_assert_uint_gt(pickups_count(&world->pickups), 0);
    JOIN (entity, &world->pickups) {
        const int prize = pickups_at(&world->pickups, entity)->prize;
        REQUIRE(index_list_has(&world->rules->upgrades[prize].improves, leech));
    }
}
