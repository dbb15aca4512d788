#include "game/wave_start.h"

#include "game/layout.h"
#include "game/spawn.h"
#include "game/tick.h"

WaveStart wave_start_first(const Rules *rules, Setup setup) {
    const int seats = setup_seats(&setup);
    WaveStart start = {.wave = rules_last_wave(rules) > 0 ? 1 : 0, .next_entity = (uint32_t)seats};
    for (int seat = 0; seat < seats; seat++)
        start.seats[seat] = (SeatStart){
            .position = layout_hero_place(rules, setup.scale, seat, seats),
            .health = hero_most_health(&rules->actors[rules->game.hero],
                                       &rules->difficulties[setup.difficulty]),
        };
    return start;
}

// A hero who has fallen comes back too, with at least 1 health.
static SeatStart seat_start_next(const World *world, int seat, Difficulty difficulty) {
    const Rules *rules = world->rules;
    const Entity hero = world->seats.heroes[seat];
    SeatStart start = {.position = *positions_at(&world->positions, hero),
                       .direction = *directions_at(&world->directions, hero),
                       .score = world->scores[seat],
                       .loadout = world->loadouts[seat]};
    if (world->wave.prizes[seat] >= 0)
        start.loadout.times[world->wave.prizes[seat]]++;
    const ActorRules *upgraded = derived_actor(
        world->derived, &(VariantKey){&rules->actors[rules->game.hero], start.loadout});
    const int most = hero_most_health(upgraded, &rules->difficulties[difficulty]);
    const Health *health = healths_find(&world->healths, hero);
    // Health that an upgrade adds comes full.
    const int missing = health ? health->most - health->now : 0;
    start.health = int_min(int_max(most - missing + rules->game.wave_heal, 1), most);
    return start;
}

WaveStart wave_start_next(const World *world, Setup setup) {
    WaveStart start = {.wave = world->wave.number + 1,
                       .next_entity = world->entities.next_generation};
    for (int seat = 0; seat < world->seats.count; seat++)
        start.seats[seat] = seat_start_next(world, seat, setup.difficulty);
    return start;
}

static float endless_growth(const Rules *rules, int wave) {
    return 1 + rules->game.endless_growth * (float)int_max(wave - rules_last_wave(rules), 0);
}

static int grown(int count, float growth, int scale) {
    const int64_t total = (int64_t)float_round((float)count * growth) * scale;
    return total < MAX_FIGHTERS ? (int)total : MAX_FIGHTERS;
}

static Wave wave_begin(const Rules *rules, int number, int scale) {
    if (number == 0)
        return (Wave){.phase = PHASE_NO_WAVES};
    const WaveRules *wave = rules_wave(rules, number);
    const float growth = endless_growth(rules, number);
    return (Wave){.number = number,
                  .rules = wave,
                  .phase = PHASE_FIGHT,
                  .total =
                      grown(spawn_list_total(&wave->spawn), growth * (float)wave->rounds, scale),
                  .at_once = grown(wave->at_once, growth, scale),
                  .scale = scale,
                  .ticks_to_arrival = wave->delay};
}

// A hero's generation is its seat, in every wave. All other entities go on counting.
static void seat_heroes(World *world, const WaveStart *start, int count) {
    const Rules *rules = world->rules;
    world->seats = (Seats){.count = count, .team = (Team)rules->actors[rules->game.hero].team};
    for (int seat = 0; seat < count; seat++) {
        const SeatStart *own = &start->seats[seat];
        world->loadouts[seat] = own->loadout;
        world->scores[seat] = own->score;
        world->wave.prizes[seat] = PICKUP_NOTHING;
        const Entity hero = spawn_hero(world, seat, own->position, own->direction);
        world->seats.heroes[seat] = hero;
        if (healths_has(&world->healths, hero)) {
            Health *health = healths_edit(&world->healths, hero);
            health->now = int_clamp(own->health, 1, health->most);
        }
    }
    world->entities.next_generation = start->next_entity;
}

void wave_start_build(World *world, const WaveStart *start, Setup setup) {
    const Rules *rules = world->rules;
    world_clear(world);
    world->ground = layout_ground(&rules->game, setup.scale);
    world->difficulty = rules->difficulties[setup.difficulty];
    world->difficulty.enemy_health *= endless_growth(rules, start->wave);
    // More of the same would only take longer, so they also grow faster.
    world->difficulty.enemy_speed *= sqrtf(endless_growth(rules, start->wave));
    world->dice = (Dice){.key = hash_mix(hash_mix(0, setup.seed), (uint64_t)start->wave),
                         .first_entity = start->next_entity};
    world->wave = wave_begin(rules, start->wave, setup.scale);
    world->verdict = (Verdict){.outcome = OUTCOME_RUNNING};
    seat_heroes(world, start, setup_seats(&setup));
    layout_groups(world, setup.scale);
    if (world->wave.rules)
        layout_pillars(world, grown(world->wave.rules->pillars, 1, setup.scale));
    world_take_census(world);
    world->census_at_start = world->census;
}

int64_t rules_most_fighters(const Rules *rules) {
    int64_t placed = 0, largest_wave = 0;
    for (int i = 0; i < rules->group_count; i++)
        placed += spawn_list_total(&rules->groups[i].spawn);
    for (int i = 0; i < rules_last_wave(rules); i++) {
        const WaveRules *wave = &rules->waves[i];
        const int64_t all = (int64_t)spawn_list_total(&wave->spawn) * wave->rounds;
        const int64_t at_once = all < wave->at_once ? all : wave->at_once;
        largest_wave = at_once > largest_wave ? at_once : largest_wave;
    }
    return placed + largest_wave;
}
