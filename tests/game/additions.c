// An addition that nothing reads changes no game. This program has the real tick, compiled again
// with room for additions before each system, and is linked with that in place of the library's.
#include "game/systems.h"
#include "support/scene.h"

// A component that only its own system knows of.
typedef struct {
    float distance;
} Odometer;
CONTAINER_TYPE(Odometers, odometers, Odometer)

static Odometers odometers;
static int places_per_addition; // or 0 for no additions

static void odometer_from_velocity(Odometers *all, const Velocities *velocities) {
    JOIN (entity, velocities) {
        if (!odometers_find(all, entity))
            odometers_add(all, entity, (Odometer){0});
        odometers_edit(all, entity)->distance += vec_length(*velocities_at(velocities, entity));
    }
}

// Each is of a new type, or of one that no system reads, or happens to nobody.
static GameEvent unread_event(const World *w) {
    const Entity someone = w->seats.heroes[roll_int(0, w->seats.count - 1)];
    const GameEvent events[] = {
        {.type = (GameEventType)(GAME_EVENT_DEATHBLOW + 1), .by = someone, .to = someone},
        {.type = GAME_EVENT_WAVE, .by = someone, .to = NO_ENTITY},
        {.type = GAME_EVENT_HIT, .by = NO_ENTITY, .to = NO_ENTITY},
    };
    return events[roll_int(0, (int)COUNT_OF(events) - 1)];
}

static void add_something(World *w) {
    static const TriggerRules without_effects = {.name = "nothing"};
    if (places_per_addition == 0 || roll_int(1, places_per_addition) > 1)
        return;
    const int choice = roll_int(0, 2);
    if (choice == 0)
        odometer_from_velocity(&odometers, &w->velocities);
    else if (choice == 1 && !revision_has(w->revision, QUIRK_ROLLS_GO_BY_PLACE))
        trigger_effects_push(&w->trigger_effects, (TriggerEffect){.trigger = &without_effects,
                                                                  .self = w->seats.heroes[0],
                                                                  .other = NO_ENTITY,
                                                                  .recipient = w->seats.heroes[0],
                                                                  .spent = NO_ENTITY});
    else
        game_events_push(&w->game_events, unread_event(w));
}

#define TIMED(name, call) (add_something(world), call)
#include "generated/timed_systems.h"

#define world ticked_world
#include "game/tick.c" // NOLINT(bugprone-suspicious-include)
#undef world

enum { TICKS = 2500 };

static TickInput inputs[TICKS];
static uint64_t hashes[TICKS];

// Every upgrade of the journey that has a chance, and a prize that is drawn by the seed.
static void journey_of_chances(const char *more) {
    scene("[game]\nbase = journey\n%s[actor hero]\nhealth = 200\ntriggers = learn\n"
          "[trigger learn]\non = kill\nchance = 0.5\n"
          "upgrade = long_blade, folded_steel, light_feet, conductor, crosswind, blade_wave\n",
          more);
}

static Setup with_chances(Setup setup) {
    static const char *const names[] = {"static",      "kindled_blade", "dragon_breath",
                                        "still_water", "boiling_blood", "impale"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        setup.upgrades.times[section_named("upgrade", names[i])] = 1;
    return setup;
}

static void note_game(Setup setup) {
    int lucky = 0;
    scene_again(with_chances(setup));
    seat_bots(BOT_MASHER);
    for (int tick = 0; tick < TICKS; tick++) {
        inputs[tick] = ask_bots();
        step_all(1, inputs[tick]);
        hashes[tick] = game_hash(&game);
        for (size_t i = 0; i < world->trigger_effects.count; i++)
            lucky += world->trigger_effects.items[i].trigger->chance < 1;
    }
    ck_assert_int_gt(lucky, 20);
}

static void expect_same_game(Setup setup) {
    scene_again(with_chances(setup));
    for (int tick = 0; tick < TICKS; tick++) {
        step_all(1, inputs[tick]);
        if (game_hash(&game) != hashes[tick])
            ck_abort_msg("seed %u of revision %d differs at tick %d", setup.seed, setup.revision,
                         tick + 1);
    }
}

TEST(events_a_component_and_a_system_that_nothing_reads_change_no_journey_of_any_revision) {
    journey_of_chances("");
    for (Revision revision = FIRST_REVISION; revision <= LATEST_REVISION; revision++) {
        for (int seats = 1; seats <= 3; seats++) {
            const Setup setup = {.seed = (uint32_t)roll_int(0, 999),
                                 .seats = seats,
                                 .first_wave = 4 * seats - 2,
                                 .revision = revision};
            places_per_addition = 0;
            note_game(setup);
            places_per_addition = roll_int(5, 40);
            container_init(&odometers.base, &world->entities, sizeof(Odometer));
            expect_same_game(setup);
            ck_assert_uint_gt(odometers_count(&odometers), 0);
            container_fini(&odometers.base);
        }
    }
    places_per_addition = 0;
}

TEST(a_trigger_without_effects_changes_no_roll_wherever_it_stands_in_the_rules) {
    const Setup setup = {.seed = 7, .first_wave = 2};
    journey_of_chances("");
    note_game(setup);
    const int place = section_named("trigger", "learn");
    journey_of_chances("[trigger idle]\non = hit, hurt, kill, death\n"
                       "[actor enemy]\ntriggers = idle\n");
    ck_assert_int_ne(section_named("trigger", "learn"), place);
    expect_same_game(setup);
}
