#include "game/waves/wave_start.h"

#include "game/entities/spawn.h"
#include "game/entities/sync_components.h"
#include "game/tick.h"
#include "game/waves/doors.h"
#include "game/waves/enemies.h"
#include "game/waves/generate.h"
#include "game/waves/layout.h"

// In a duel the heroes' teams start here, clear of those that rules files usually give to enemies.
enum { FIRST_VERSUS_TEAM = 8 };

static Ground ground_of_wave(const Rules *rules, const Setup *setup, const WaveStart *start) {
    Ground ground = layout_ground(&rules->game, setup->scale);
    const StageRules *stage =
        generate_stages(rules, setup->seed, &start->itinerary, start->wave, start->wave, NULL);
    const Dice dice = dice_of_wave(setup->seed, start->wave);
    layout_lay_stage(&ground, stage, rules, &dice);
    return ground;
}

static int most_health(const Rules *rules, const Setup *setup, int seat, const Loadout *loadout) {
    const VariantKey key = hero_variant(rules, setup->weapons[seat], loadout);
    const ActorRules hero = variant_rules(&key, rules);
    return hero_most_health(&hero, &rules->difficulty);
}

// Rivals face each other.
static void put_at_start(SeatStart *start, const Rules *rules, const Ground *ground,
                         const Setup *setup, int seat) {
    start->position = layout_hero_place(rules, ground, setup->scale, seat, setup_seats(setup));
    start->direction = rules->flow.heroes_start_apart
                           ? vec_angle(vec_sub(box_centre(ground->box), start->position))
                           : 0;
}

WaveStart wave_start_first(const Rules *rules, Setup setup) {
    WaveStart start = {.wave = rules_last_wave(rules) > 0 ? int_max(setup.first_wave, 1) : 0,
                       .next_entity = (uint32_t)setup_seats(&setup)};
    if (start.wave > 0) {
        wave_start_choose_room(&start, rules_first_room(rules, start.wave));
        start.door = rules_room_on(rules, &start.itinerary, start.wave)->door;
    }
    const Ground ground = ground_of_wave(rules, &setup, &start);
    for (int seat = 0; seat < setup_seats(&setup); seat++) {
        start.seats[seat] = (SeatStart){.health = most_health(rules, &setup, seat, &setup.upgrades),
                                        .loadout = setup.upgrades};
        put_at_start(&start.seats[seat], rules, &ground, &setup, seat);
    }
    return start;
}

// Statuses end with the wave, so health that only a status made room for is not missed.
static int missing_health(const World *world, const Setup *setup, int seat) {
    const Health *health = healths_find(&world->healths, world->seats.heroes[seat]);
    const int own_most = most_health(world->rules, setup, seat, &world->loadouts[seat]);
    return health ? int_max(int_min(health->most, own_most) - health->now, 0) : 0;
}

// A hero who has fallen comes back too, with at least 1 health.
static SeatStart seat_start_next(const World *world, const Setup *setup, int seat, int heal) {
    const Entity hero = world->seats.heroes[seat];
    SeatStart start = {.position = *positions_at(&world->positions, hero),
                       .direction = *directions_at(&world->directions, hero),
                       .score = world->scores[seat],
                       .loadout = world_build(world, seat)};
    const Health *health = healths_find(&world->healths, hero);
    if (health && !revision_has(world->revision, QUIRK_KILLS_TO_HEAL_RESET))
        start.kills_to_heal = health->kills;
    const int most = most_health(world->rules, setup, seat, &start.loadout);
    // Health that an upgrade adds comes full.
    start.health = int_min(int_max(most - missing_health(world, setup, seat) + heal, 1), most);
    // A heal of everything leaves nothing over, so that the rounds of a duel begin level.
    start.graze = health && heal < most ? health->graze : 0;
    return start;
}

// The door that most heroes chose. A tie goes to the earlier seat.
static Doorway chosen_exit(const World *world) {
    const Doorway *exits = world->wave.exits;
    Doorway best = {NO_EXIT, NONE};
    int most = 0;
    for (int seat = 0; seat < world->seats.count; seat++) {
        int votes = 0;
        for (int other = 0; exits[seat].room != NO_EXIT && other < world->seats.count; other++)
            votes += exits[other].room == exits[seat].room && exits[other].door == exits[seat].door;
        if (votes > most) {
            best = exits[seat];
            most = votes;
        }
    }
    return best;
}

// Where nobody chose, a wave that has rooms is played in that of the first door.
static Doorway way_on(const World *world) {
    const Rules *rules = world->rules;
    const int next = world->wave.number + 1, first = rules_first_room(rules, next);
    Doorway doorways[MAX_OFFERS] = {chosen_exit(world)};
    if (doorways[0].room != NO_EXIT)
        return doorways[0];
    if (!rules_offer_rooms(rules, next))
        return (Doorway){first, rules_room(rules, next, first)->door};
    generate_doors(doorways, &world->wave, &world->seats, world->loadouts, &world->healths, rules,
                   &world->dice);
    return doorways[0];
}

WaveStart wave_start_next(const World *world, Setup setup) {
    const Rules *rules = world->rules;
    const Doorway way = way_on(world);
    WaveStart start = {.wave = world->wave.number + 1,
                       .next_entity = world->entities.next_generation,
                       .door = way.door,
                       .itinerary = world->wave.itinerary};
    wave_start_choose_room(&start, way.room);
    const Ground ground = ground_of_wave(rules, &setup, &start);
    const bool heals_there = wave_is_quiet(rules_room(rules, start.wave, way.room));
    const int heal = rules->game.wave_heal + (heals_there ? 0 : rules->doors[way.door].heal) +
                     wave_heal_to_come(&world->wave, world->dice.tick, rules);
    for (int seat = 0; seat < world->seats.count; seat++) {
        start.seats[seat] = seat_start_next(world, &setup, seat, heal);
        if (ground.stage || rules->flow.heroes_start_apart)
            put_at_start(&start.seats[seat], rules, &ground, &setup, seat);
    }
    return start;
}

static float endless_growth(const Rules *rules, int wave) {
    return 1 + rules->game.endless_growth * (float)int_max(wave - rules_last_wave(rules), 0);
}

static Wave wave_begin(const World *world, const WaveStart *start, const Setup *setup) {
    const Rules *rules = world->rules;
    Wave wave = {.phase = PHASE_NO_WAVES};
    if (start->wave > 0) {
        const WaveRules *own = rules_room_on(rules, &start->itinerary, start->wave);
        wave = (Wave){.number = start->wave,
                      .first = int_max(setup->first_wave, 1),
                      .itinerary = start->itinerary,
                      .rules = own,
                      .phase = PHASE_FIGHT,
                      .scale = setup->scale,
                      .ticks_to_arrival = own->delay,
                      .door = start->door};
        generate_enemies(&wave, rules, &world->seats, endless_growth(rules, start->wave),
                         &world->dice);
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        wave.prizes[seat] = PICKUP_NOTHING;
        wave.exits[seat].room = NO_EXIT;
        wave.just_taken[seat] = NO_ENTITY;
    }
    return wave;
}

// A hero's generation is its seat, in every wave. All other entities go on counting.
static void seat_heroes(World *world, const WaveStart *start, const Setup *setup) {
    const Rules *rules = world->rules;
    const int team =
        rules->flow.heroes_share_team ? rules->actors[rules->game.hero].team : FIRST_VERSUS_TEAM;
    world->seats = (Seats){.count = setup_seats(setup), .team = (Team)team};
    for (int seat = 0; seat < world->seats.count; seat++) {
        const SeatStart *own = &start->seats[seat];
        world->seats.weapons[seat] = setup->weapons[seat];
        world->loadouts[seat] = own->loadout;
        world->scores[seat] = own->score;
        const Entity hero = spawn_hero(world, seat, own->position, own->direction);
        world->seats.heroes[seat] = hero;
        if (healths_has(&world->healths, hero)) {
            Health *health = healths_edit(&world->healths, hero);
            health->now = int_clamp(own->health, 1, health->most);
            health->kills = (uint16_t)own->kills_to_heal;
            health->graze = (uint8_t)own->graze;
        }
    }
    world->entities.next_generation = start->next_entity;
}

void wave_start_build(World *world, const WaveStart *start, Setup setup) {
    const Rules *rules = world->rules;
    world_clear(world);
    world->revision = setup.revision;
    world->ground = ground_of_wave(rules, &setup, start);
    world->difficulty = rules->difficulty;
    world->difficulty.enemy_health *= endless_growth(rules, start->wave);
    // More of the same would only take longer, so they also grow faster.
    world->difficulty.enemy_speed *= sqrtf(endless_growth(rules, start->wave));
    world->dice = dice_of_wave(setup.seed, start->wave);
    world->dice.first_entity = start->next_entity;
    world->verdict = (Verdict){.outcome = OUTCOME_RUNNING};
    seat_heroes(world, start, &setup);
    world->wave = wave_begin(world, start, &setup);
    layout_stage(world);
    layout_groups(world, setup.scale);
    if (world->wave.rules) {
        const int64_t pillars = (int64_t)world->wave.rules->pillars * setup.scale;
        layout_pillars(world, pillars < MAX_FIGHTERS ? (int)pillars : MAX_FIGHTERS);
    }
    world_take_census(world);
    world->census_at_start = world->census;
}
