#include "game/tick.h"

#include "game/entities/spawn.h"
#include "game/entities/sync_components.h"
#include "game/systems.h"

static bool birth_comes_before(const void *earlier, const void *later) {
    const Birth *a = earlier, *b = later;
    return entity_is(a->parent, b->parent) ? a->order < b->order
                                           : entity_is_older(a->parent, b->parent);
}

// The one point at which entities and components come and go, so nothing changes under a join.
static void apply_queues(World *w) {
    for (size_t i = 0; i < w->changes.count; i++) {
        const Change *change = &w->changes.items[i];
        if (change->kind == CHANGE_SYNC)
            sync_components(w, change->entity);
        else
            world_apply_change(w, change);
    }
    // A hero who falls stays, to be seen and to rise again.
    for (size_t i = 0; i < w->deaths.count; i++)
        if (!inputs_has(&w->inputs, w->deaths.items[i].entity))
            world_destroy(w, w->deaths.items[i].entity);
    births_sort(&w->births, birth_comes_before);
    for (size_t i = 0; i < w->births.count; i++)
        spawn_birth(w, &w->births.items[i]);
}

void world_take_census(World *world) {
    census_from_fighters(&world->census, &world->fighters, &world->pending_spawns, &world->inputs,
                         &world->fallen, &world->kinds, &world->teams);
}

static void begin_tick(World *w) {
    w->hits.count = w->clashes.count = w->game_events.count = w->trigger_effects.count = 0;
    w->deaths.count = w->births.count = w->changes.count = 0;
    w->dice.tick++;
    w->work = (Work){MAX_STEPS};
}

// The numbers mark the fifteen systems of the classic rules. Every game runs all of this list: a
// system with no entity to visit costs next to nothing.
void world_tick(World *world, const TickInput *input) {
    World *const w = world;
    const Rules *const rules = w->rules;
    const TriggerInputs trigger_inputs = {&w->kinds, &w->teams, &w->status_sets, &w->body_grid,
                                          rules,     &w->dice,  w->revision};
    begin_tick(w);
    input_from_buttons(&w->inputs, input, &w->combos, &w->dashes, &w->animators, &w->fallen,
                       &w->kinds);

    // Where everything is
    sword_from_view(&w->swords, &w->views, &w->animators, &w->kinds, rules);             // 1
    body_weapon_from_view(&w->body_weapons, &w->views, &w->animators, &w->kinds, rules); // 2
    body_weapon_from_posture(&w->body_weapons, &w->postures);
    body_defense_from_view(&w->bodies, &w->views, &w->animators, rules); // 3
    body_defense_from_health(&w->bodies, &w->healths);
    grid_from_bodies(&w->body_grid, &w->bodies, &w->teams, &w->kinds);
    grid_from_beacons(&w->beacon_grid, &w->beacons, &w->positions, &w->teams);
    grid_from_obstacles(&w->obstacle_grid, &w->obstacles, &w->positions);

    // Who hits whom, and what it does
    clashes_from_swords(&w->clashes, &w->work, &w->swords, &w->animators, &w->teams, &w->kinds,
                        &w->body_grid, rules);
    hits_from_swords(&w->hits, &w->work, &w->swords, &w->animators, &w->teams, &w->kinds,
                     &w->body_grid, rules);
    hits_from_body_weapons(&w->hits, &w->work, &w->body_weapons, &w->animators, &w->teams,
                           &w->kinds, &w->shots, &w->body_grid, rules);
    hits_from_statuses(&w->hits, &w->work, &w->status_sets, &w->positions, rules);
    hits_from_falls(&w->hits, &w->collisions, &w->healths, &w->knockbacks, &w->inputs,
                    &w->positions, &w->ground, rules);
    hits_from_ring(&w->hits, &w->wave, &w->ground, &w->inputs, &w->positions);
    hits_without_obstruction(&w->hits, &w->clashes, &w->swords, &w->ground);
    hits_without_repeats(&w->hits, &w->hit_cooldowns);
    hits_in_order(&w->hits, w->revision);
    hits_without_flurries(&w->hits, &w->respite, &w->inputs, rules);
    respite_from_hits(&w->respite, &w->hits, &w->inputs, rules);
    hits_from_shields(&w->hits, &w->shields, &w->directions, &w->animators, &w->kinds, rules);
    hits_from_guards(&w->hits, &w->animators, rules);
    hits_from_armour(&w->hits, &w->kinds, &w->directions);
    hits_from_posture(&w->hits, &w->postures, &w->healths, &w->kinds);
    health_from_time(&w->healths);
    hits_from_health(&w->hits, &w->healths, &w->inputs, &w->kinds, &rules->game);
    events_from_clashes(&w->game_events, &w->clashes);
    events_from_hits(&w->game_events, &w->hits, &w->origins);
    events_from_deathblows(&w->game_events, &w->hits);
    hit_cooldowns_from_hits(&w->hit_cooldowns, &w->hits);
    hit_cooldowns_from_time(&w->hit_cooldowns);
    body_defense_from_hits(&w->bodies, &w->hits); // 3
    health_from_hits(&w->healths, &w->hits, &w->kinds);
    health_from_statuses(&w->healths, &w->status_sets, rules);
    health_from_door(&w->healths, &w->wave, &w->seats, rules, &w->dice);
    posture_from_hits(&w->postures, &w->hits, &w->kinds);
    tactic_from_phase(&w->tactics, &w->postures, &w->healths, &w->kinds);
    posture_from_health(&w->postures, &w->healths, &w->kinds);
    posture_from_time(&w->postures, &w->kinds, rules);
    events_from_posture(&w->game_events, &w->postures, &w->positions);
    disarmed_from_health(&w->disarmed, &w->seats, &w->healths, w->revision);
    knockback_from_friction(&w->knockbacks);
    knockback_from_hits(&w->knockbacks, &w->hits, &w->kinds);
    knockback_without_fallen(&w->knockbacks, w->disarmed, &w->origins);

    // Who goes after whom, and whose turn it is
    target_from_hostiles(&w->targets, &w->work, &w->positions, &w->teams, &w->kinds, &w->body_grid,
                         &w->beacon_grid); // 4
    target_from_claims(&w->targets, &w->claims, &w->positions, &w->fallen, &w->kinds, &w->seats,
                       &w->dice);
    route_from_target(&w->routes, &w->targets, &w->positions, &w->props, &w->kinds, &w->ground,
                      w->revision);
    claim_from_target(&w->claims, &w->targets, &w->inputs);
    claim_from_reach(&w->claims, &w->targets, &w->routes, &w->tactics, &w->positions, &w->healths,
                     &w->kinds, rules);
    claim_from_animation(&w->claims, &w->animators, &w->kinds, rules);
    claim_from_hits(&w->claims, &w->hits, &w->inputs);
    claim_from_tokens(&w->claims, &w->wave, rules);
    forecast_from_animation(&w->forecast, &w->claims, &w->animators, &w->positions, &w->kinds,
                            &w->seats, rules);
    forecast_from_shots(&w->forecast, &w->shots, &w->positions, &w->directions, &w->teams,
                        &w->kinds, &w->seats, rules);
    forecast_from_pending_spawns(&w->forecast, &w->pending_spawns, &w->lifetimes, &w->views,
                                 &w->positions, &w->teams, &w->seats, rules);
    claim_from_forecast(&w->claims, &w->forecast, &w->respite, &w->targets, &w->positions,
                        &w->kinds, rules);

    // Moving
    velocity_from_input(&w->velocities, &w->inputs, &w->kinds);                  // 5
    velocity_from_target(&w->velocities, &w->positions, &w->targets, &w->kinds); // 6
    velocity_from_spacing(&w->velocities, &w->positions, &w->targets, &w->spacings, &w->kinds);
    velocity_from_claims(&w->velocities, &w->claims, &w->positions, &w->targets, &w->kinds, rules,
                         &w->dice);
    velocity_from_route(&w->velocities, &w->routes, &w->targets, &w->positions, &w->kinds);
    velocity_from_obstacles(&w->velocities, &w->work, &w->targets, &w->bodies, &w->obstacle_grid);
    velocity_from_flight(&w->velocities, &w->directions, &w->flights, &w->kinds);
    velocity_from_animation(&w->velocities, &w->views, &w->animators, rules); // 7
    crowd_from_bodies(&w->crowd, &w->work, &w->body_grid, &w->velocities, &w->dice);
    velocity_from_crowd(&w->velocities, &w->crowd, &w->body_grid);
    velocity_from_knockback(&w->velocities, &w->knockbacks);
    position_from_velocity(&w->positions, &w->velocities); // 8
    collision_from_ground(&w->collisions, &w->work, &w->positions, &w->velocities, &w->kinds,
                          &w->obstacle_grid, &w->ground);
    collision_from_stage(&w->collisions, &w->positions, &w->velocities, &w->kinds, &w->animators,
                         &w->knockbacks, &w->inputs, &w->ground, rules);
    position_from_collision(&w->positions, &w->collisions);
    position_from_ground(&w->positions, &w->fallen, &w->ground);
    position_from_warning(&w->positions, &w->warnings);
    position_from_pending_spawns(&w->positions, &w->pending_spawns, &w->seats, &w->views,
                                 &w->ground);
    direction_from_input(&w->directions, &w->inputs, &w->animators, rules); // 9
    direction_from_target(&w->directions, &w->positions, &w->targets, &w->animators, &w->kinds,
                          rules); // 10

    // What everyone does next
    tactic_from_target(&w->tactics, &w->targets, &w->routes, &w->views, &w->animators, &w->healths,
                       &w->kinds, rules, &w->dice);
    tactic_from_claims(&w->tactics, &w->claims, &w->forecast, &w->respite, &w->positions, &w->kinds,
                       &w->seats, rules);
    animator_from_input(&w->animators, &w->inputs, &w->combos, &w->dashes, &w->kinds, rules); // 11
    animator_from_tactic(&w->animators, &w->tactics);
    animator_from_defense(&w->animators, &w->bodies, &w->kinds, rules); // 12
    animator_from_events(&w->animators, &w->game_events, &w->kinds, rules);
    animator_from_statuses(&w->animators, &w->status_sets, rules);
    animator_from_collision(&w->animators, &w->collisions, rules);
    animator_from_ending(&w->animators, &w->kinds, rules); // 11 and 12
    animator_from_posture(&w->animators, &w->postures, &w->kinds, rules);
    animator_from_fallen(&w->animators, w->disarmed, &w->inputs, &w->kinds);
    animator_from_time(&w->animators); // 13
    combo_from_animation(&w->combos, &w->animators, &w->kinds);
    dash_from_animation(&w->dashes, &w->animators, &w->kinds);
    direction_from_dash(&w->directions, &w->inputs, &w->dashes);
    direction_from_aim(&w->directions, &w->work, &w->combos, &w->positions, &w->teams,
                       &w->animators, &w->kinds, &w->body_grid, rules);
    direction_from_warning(&w->directions, &w->warnings);
    position_from_blink(&w->positions, &w->targets, &w->animators, &w->directions, &w->kinds,
                        &w->ground, rules);
    view_from_animation(&w->views, &w->animators);                // 14
    view_from_position(&w->views, &w->positions, &w->directions); // 15

    // Who goes
    events_from_moves(&w->game_events, &w->seats, &w->combos, &w->dashes, &w->positions);
    events_from_collectables(&w->game_events, &w->collectables, &w->seats, &w->fallen, &w->views,
                             &w->kinds);
    lifetime_from_time(&w->lifetimes);
    deaths_from_health(&w->deaths, &w->hits, &w->healths);
    deaths_from_shots(&w->deaths, &w->shots, &w->hits, &w->collisions);
    deaths_from_lifetime(&w->deaths, &w->lifetimes);
    deaths_from_warning(&w->deaths, &w->warnings, &w->animators);
    deaths_from_wave(&w->deaths, &w->wave, &w->kinds, &w->teams, &w->inputs, &w->warnings,
                     &w->obstacles, &w->pickups, &w->seats);
    deaths_from_ground(&w->deaths, &w->kinds, &w->positions, &w->ground, rules);
    deaths_from_pickups(&w->deaths, &w->game_events);
    deaths_from_fallen(&w->deaths, w->disarmed, &w->origins, &w->inputs, &w->kinds,
                       &w->pending_spawns);
    deaths_in_order(&w->deaths);
    deaths_from_view(&w->deaths, &w->views, &w->teams, &w->kinds);
    events_from_deaths(&w->game_events, &w->deaths);
    health_from_kills(&w->healths, &w->deaths, &w->kinds);
    score_from_hits(w->scores, &w->hits, &w->inputs);
    score_from_deaths(w->scores, &w->deaths, &w->inputs, &w->teams, &w->origins, &rules->game);

    // What it all sets off
    trigger_effects_from_deaths(&w->trigger_effects, &w->work, &w->deaths, &w->wave,
                                &trigger_inputs);
    trigger_effects_from_time(&w->trigger_effects, &w->work, &w->positions, &w->fallen, &w->wave,
                              &trigger_inputs);
    trigger_effects_from_input(&w->trigger_effects, &w->work, &w->inputs, &w->positions, &w->fallen,
                               &trigger_inputs);
    trigger_effects_from_animation(&w->trigger_effects, &w->work, &w->animators, &w->positions,
                                   &w->targets, &trigger_inputs);
    trigger_effects_from_events(&w->trigger_effects, &w->work, &w->game_events, &trigger_inputs);
    trigger_effects_in_order(&w->trigger_effects);
    statuses_from_time(&w->status_sets);
    statuses_from_events(&w->status_sets, &w->game_events, rules);
    statuses_from_dashes(&w->status_sets, &w->dashes, &w->animators, &w->kinds);
    statuses_from_triggers(&w->status_sets, &w->trigger_effects, &w->animators, &w->shots,
                           &w->origins, &w->kinds, rules, w->revision);
    statuses_without_fallen(&w->status_sets, w->disarmed, &w->seats, &w->teams, rules);
    health_from_triggers(&w->healths, &w->trigger_effects);
    posture_from_triggers(&w->postures, &w->trigger_effects, &w->shots);
    score_from_triggers(w->scores, &w->trigger_effects, &w->inputs, &w->origins);
    loadout_from_triggers(w->loadouts, &w->trigger_effects, &w->inputs, &w->seats, rules, &w->dice,
                          w->revision);
    fallen_from_friends(&w->fallen, &w->inputs, &w->views, &w->teams, &w->wave, rules);
    health_from_revival(&w->healths, &w->fallen, &w->kinds, &rules->game);
    changes_from_health(&w->changes, &w->healths, &w->inputs, &w->fallen);
    changes_from_statuses(&w->changes, &w->status_sets, &w->kinds);
    changes_from_triggers(&w->changes, &w->trigger_effects, &w->inputs);

    // Who comes
    births_from_animation(&w->births, &w->animators, &w->views, &w->targets, &w->teams, &w->shots,
                          rules);
    births_from_windup(&w->births, &w->animators, &w->views, &w->teams, &w->kinds, rules);
    births_from_moves(&w->births, &w->combos, &w->dashes, &w->views, &w->teams, &w->kinds, rules);
    births_from_hits(&w->births, &w->hits, &w->shots, &w->views, &w->teams, &w->kinds);
    births_from_hurt(&w->births, &w->hits, &w->shots, &w->views, &w->teams, &w->kinds, rules);
    births_from_deaths(&w->births, &w->deaths, &w->shots, &w->teams, &w->kinds, &w->wave, rules);
    births_from_triggers(&w->births, &w->trigger_effects, &w->shots, &w->views, &w->teams, rules);
    births_from_pending_spawns(&w->births, &w->pending_spawns, &w->lifetimes, &w->positions,
                               &w->directions, &w->teams);
    births_from_wave(&w->births, &w->wave, &w->seats, &w->positions, &w->ground, rules, &w->dice);
    births_from_choice(&w->births, &w->wave, &w->seats, w->loadouts, &w->views, &w->ground, rules,
                       &w->dice, w->revision);
    births_from_doors(&w->births, &w->wave, &w->seats, w->loadouts, &w->healths, &w->views,
                      &w->ground, rules, &w->dice, w->revision);
    births_from_ground(&w->births, &w->ground, rules);
    births_from_doers(&w->births, &w->origins, &w->teams, &w->kinds);
    births_from_supply(&w->births, &w->origins, &w->inputs, &w->healths, &w->lifetimes, &w->wave,
                       w->revision);
    births_without_fallen(&w->births, w->disarmed);
    ground_from_time(&w->ground, rules, &w->dice);
    apply_queues(w);

    // How the game stands
    world_take_census(w);
    wave_from_time(&w->wave);
    wave_from_triggers(&w->wave, &w->trigger_effects, rules);
    wave_from_census(&w->wave, &w->census, &w->seats, rules, w->revision);
    wave_from_vacancies(&w->wave, &w->census, &w->seats, rules, &w->dice);
    ground_from_wave(&w->ground, &w->wave);
    wave_from_survivors(&w->wave, &w->inputs, &w->fallen, &rules->flow);
    score_from_rounds(w->scores, &w->wave);
    wave_from_walks(&w->wave, &w->inputs);
    wave_from_pickups(&w->wave, &w->pickups, &w->seats, w->loadouts, &w->positions, &w->views,
                      rules);
    events_from_choices(&w->game_events, &w->wave, &w->seats, &w->pickups, &w->positions, rules);
    wave_from_choices(&w->wave, &w->pickups, &w->seats, rules);
    verdict_from_deaths(&w->verdict, &w->deaths, &w->inputs);
    verdict_from_census(&w->verdict, &w->census, &w->census_at_start, &w->wave, &w->seats, rules,
                        w->revision);
    verdict_from_rounds(&w->verdict, w->scores, &w->seats, input, rules);
    verdict_from_draws(&w->verdict, w->scores, &w->seats, &w->wave, &rules->flow, w->revision);
}
