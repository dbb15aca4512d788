#include "game/wave_start.h"

#include "game/layout.h"
#include "game/spawn.h"
#include "game/tick.h"

// Always in the order of the rules, so that it does not matter which was taken first.
static ActorRules hero_with(const Rules *rules, const Loadout *loadout) {
    ActorRules hero = rules->actors[rules->game.hero];
    for (int upgrade = 0; upgrade < rules->upgrade_count; upgrade++)
        for (int time = 0; time < loadout->times[upgrade]; time++)
            actor_upgrade(&hero, &rules->upgrades[upgrade]);
    return hero;
}

WaveStart wave_start_first(const Rules *rules, Setup setup) {
    return (WaveStart){
        .wave = rules_last_wave(rules) > 0 ? 1 : 0,
        .next_entity = 1,
        .position = layout_hero_place(&rules->game, setup.scale),
        .health = hero_most_health(&rules->actors[rules->game.hero],
                                   &rules->difficulties[setup.difficulty]),
    };
}

WaveStart wave_start_next(const World *world, Setup setup) {
    const Rules *rules = world->rules;
    const Entity hero = first_hero(&world->inputs);
    WaveStart start = {.wave = world->wave.number + 1,
                       .next_entity = world->entities.next_generation,
                       .position = *positions_at(&world->positions, hero),
                       .direction = *directions_at(&world->directions, hero),
                       .score = world->score,
                       .loadout = world->loadout};
    if (world->wave.prize >= 0)
        start.loadout.times[world->wave.prize]++;
    const ActorRules upgraded = hero_with(rules, &start.loadout);
    const int most = hero_most_health(&upgraded, &rules->difficulties[setup.difficulty]);
    const Health *health = healths_find(&world->healths, hero);
    // Health that an upgrade adds comes full.
    const int missing = health ? health->most - health->now : 0;
    start.health = int_min(int_max(most - missing + rules->game.wave_heal, 1), most);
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

void wave_start_build(World *world, const WaveStart *start, Setup setup) {
    const Rules *rules = world->rules;
    world_clear(world);
    world->ground = layout_ground(&rules->game, setup.scale);
    world->hero = hero_with(rules, &start->loadout);
    world->loadout = start->loadout;
    world->difficulty = rules->difficulties[setup.difficulty];
    world->difficulty.enemy_health *= endless_growth(rules, start->wave);
    // More of the same would only take longer, so they also grow faster.
    world->difficulty.enemy_speed *= sqrtf(endless_growth(rules, start->wave));
    world->dice = (Dice){.key = hash_mix(hash_mix(0, setup.seed), (uint64_t)start->wave),
                         .first_entity = start->next_entity};
    world->wave = wave_begin(rules, start->wave, setup.scale);
    world->score = start->score;
    world->verdict = (Verdict){OUTCOME_RUNNING, NULL};

    // The hero is entity 0 in every wave. All others go on counting.
    const Entity hero = spawn_hero(world, start->position, start->direction);
    world->entities.next_generation = start->next_entity;
    if (healths_has(&world->healths, hero)) {
        Health *health = healths_edit(&world->healths, hero);
        health->now = int_clamp(start->health, 1, health->most);
    }
    layout_groups(world, setup.scale);
    if (world->wave.rules)
        layout_pillars(world, grown(world->wave.rules->pillars, 1, setup.scale),
                       (Circle){start->position, world->hero.body.radius});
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
