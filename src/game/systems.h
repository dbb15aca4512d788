// Every system. Each takes the one thing that it writes first and all else const, and its name says
// what it writes and what drives it. systems/NAME.c holds those that write NAME; tick.c has the
// order.
#ifndef KIRIMAI_GAME_SYSTEMS_H
#define KIRIMAI_GAME_SYSTEMS_H

#include "game/events.h"
#include "game/resources.h"
#include "game/space/grid.h"

// Input, Combo, Dash and Tactic: what each fighter means to do
void input_from_buttons(Inputs *inputs, Buttons buttons, const Combos *combos,
                        const Dashes *dashes);
void combo_from_animation(Combos *combos, const Animators *animators, const Kinds *kinds);
void dash_from_animation(Dashes *dashes, const Animators *animators, const Kinds *kinds);
void tactic_from_target(Tactics *tactics, const MoveTargets *targets, const CharacterViews *views,
                        const Animators *animators, const Healths *healths, const Kinds *kinds,
                        const Rules *rules, const Dice *dice);

// The colliders
void sword_from_view(SwordColliders *swords, const CharacterViews *views,
                     const Animators *animators, const Rules *rules);
void body_weapon_from_view(BodyWeaponColliders *body_weapons, const CharacterViews *views,
                           const Animators *animators, const Kinds *kinds, const Rules *rules);
void body_defense_from_view(BodyDefenseColliders *bodies, const CharacterViews *views,
                            const Animators *animators, const Rules *rules);
void body_defense_from_health(BodyDefenseColliders *bodies, const Healths *healths);
void body_defense_from_hits(BodyDefenseColliders *bodies, const Hits *hits);

// Grid
void grid_from_bodies(Grid *grid, const BodyDefenseColliders *bodies, const Teams *teams);
void grid_from_beacons(Grid *grid, const Beacons *beacons, const Positions *positions,
                       const Teams *teams);
void grid_from_obstacles(Grid *grid, const Obstacles *obstacles, const Positions *positions);

// Hits and HitCooldowns
void hits_from_swords(Hits *hits, const SwordColliders *swords, const Animators *animators,
                      const Teams *teams, const Kinds *kinds, const Grid *grid, const Rules *rules);
void hits_from_body_weapons(Hits *hits, const BodyWeaponColliders *body_weapons,
                            const Animators *animators, const Teams *teams, const Kinds *kinds,
                            const Shots *shots, const Grid *grid, const Rules *rules);
void hits_without_repeats(Hits *hits, const HitCooldowns *hit_cooldowns);
void hits_from_shields(Hits *hits, const Shields *shields, const Directions *directions,
                       const Animators *animators, const Rules *rules);
void hit_cooldowns_from_hits(HitCooldowns *hit_cooldowns, const Hits *hits);

// Health and Knockback
void health_from_hits(Healths *healths, const Hits *hits, const Kinds *kinds);
void health_from_kills(Healths *healths, const Deaths *deaths, const Kinds *kinds);
void knockback_from_hits(Knockbacks *knockbacks, const Hits *hits);

// MoveTarget
void target_from_hostiles(MoveTargets *targets, const Positions *positions, const Teams *teams,
                          const Kinds *kinds, const Grid *body_grid, const Grid *beacon_grid);

// Velocity
void velocity_from_input(Velocities *velocities, const Inputs *inputs);
void velocity_from_target(Velocities *velocities, const Positions *positions,
                          const MoveTargets *targets);
void velocity_from_spacing(Velocities *velocities, const Positions *positions,
                           const MoveTargets *targets, const Spacings *spacings);
void velocity_from_obstacles(Velocities *velocities, const MoveTargets *targets,
                             const BodyDefenseColliders *bodies, const Grid *obstacle_grid);
void velocity_from_flight(Velocities *velocities, const Directions *directions,
                          const Flights *flights);
void velocity_from_animation(Velocities *velocities, const CharacterViews *views,
                             const Animators *animators, const Rules *rules);
void velocity_from_knockback(Velocities *velocities, const Knockbacks *knockbacks);
void velocity_from_crowd(Velocities *velocities, const Grid *grid, const Dice *dice);

// Position and Collision
void position_from_velocity(Positions *positions, const Velocities *velocities);
void position_from_collision(Positions *positions, const Collisions *collisions);
void position_from_warning(Positions *positions, const Warnings *warnings);
void position_from_pending_spawns(Positions *positions, const PendingSpawns *pending_spawns,
                                  const Inputs *inputs, const CharacterViews *views,
                                  const Ground *ground);
void collision_from_ground(Collisions *collisions, const Positions *positions,
                           const Velocities *velocities, const Grid *obstacle_grid,
                           const Ground *ground);

// Direction
void direction_from_input(Directions *directions, const Inputs *inputs, const Animators *animators,
                          const Rules *rules);
void direction_from_target(Directions *directions, const Positions *positions,
                           const MoveTargets *targets, const Animators *animators,
                           const Rules *rules);
void direction_from_dash(Directions *directions, const Inputs *inputs, const Dashes *dashes);
void direction_from_aim(Directions *directions, const Combos *combos, const Positions *positions,
                        const Teams *teams, const Kinds *kinds, const Grid *grid);
void direction_from_warning(Directions *directions, const Warnings *warnings);

// Animator
void animator_from_input(Animators *animators, const Inputs *inputs, const Combos *combos,
                         const Dashes *dashes, const Kinds *kinds, const Rules *rules);
void animator_from_tactic(Animators *animators, const Tactics *tactics);
void animator_from_defense(Animators *animators, const BodyDefenseColliders *bodies,
                           const Kinds *kinds, const Rules *rules);
void animator_from_collision(Animators *animators, const Collisions *collisions,
                             const Rules *rules);
void animator_from_ending(Animators *animators, const Kinds *kinds, const Rules *rules);
void animator_from_time(Animators *animators);

// CharacterView
void view_from_animation(CharacterViews *views, const Animators *animators);
void view_from_position(CharacterViews *views, const Positions *positions,
                        const Directions *directions);

// Lifetime
void lifetime_from_time(Lifetimes *lifetimes);

// Deaths
void deaths_from_health(Deaths *deaths, const Hits *hits, const Healths *healths);
void deaths_from_shots(Deaths *deaths, const Shots *shots, const Hits *hits,
                       const Collisions *collisions);
void deaths_from_lifetime(Deaths *deaths, const Lifetimes *lifetimes);
void deaths_from_warning(Deaths *deaths, const Warnings *warnings, const Animators *animators);
void deaths_from_wave(Deaths *deaths, const Wave *wave, const Positions *positions,
                      const Fighters *fighters);
void deaths_in_order(Deaths *deaths, const CharacterViews *views, const Teams *teams,
                     const Kinds *kinds);

// Births
void births_from_animation(Births *births, const Animators *animators, const CharacterViews *views,
                           const MoveTargets *targets, const Teams *teams, const Shots *shots,
                           const Rules *rules);
void births_from_moves(Births *births, const Combos *combos, const Dashes *dashes,
                       const CharacterViews *views, const Teams *teams, const Kinds *kinds,
                       const Rules *rules);
void births_from_hits(Births *births, const Hits *hits, const Shots *shots,
                      const CharacterViews *views, const Teams *teams, const Kinds *kinds,
                      const Rules *rules);
void births_from_deaths(Births *births, const Deaths *deaths, const Shots *shots,
                        const Teams *teams, const Kinds *kinds, const Wave *wave,
                        const Rules *rules);
void births_from_pending_spawns(Births *births, const PendingSpawns *pending_spawns,
                                const Lifetimes *lifetimes, const Positions *positions,
                                const Directions *directions, const Teams *teams);
void births_from_windup(Births *births, const Animators *animators, const CharacterViews *views,
                        const Teams *teams, const Rules *rules);
void births_from_wave(Births *births, const Wave *wave, const Inputs *inputs,
                      const Positions *positions, const Ground *ground, const Rules *rules,
                      const Dice *dice);
void births_from_choice(Births *births, const Wave *wave, const Loadout *loadout,
                        const Inputs *inputs, const Positions *positions, const Ground *ground,
                        const Rules *rules, const Dice *dice);

// The game as a whole
void score_from_hits(Score *score, const Hits *hits, const Inputs *inputs);
void score_from_deaths(Score *score, const Deaths *deaths, const Inputs *inputs, const Teams *teams,
                       const GameRules *rules);
void census_from_fighters(Census *census, const Fighters *fighters,
                          const PendingSpawns *pending_spawns, const Inputs *inputs,
                          const Healths *healths, const Teams *teams, Team hero_team);
void wave_from_census(Wave *wave, const Census *census);
void wave_from_pickups(Wave *wave, const Pickups *pickups, const Inputs *inputs,
                       const Positions *positions, const CharacterViews *views,
                       const GameRules *rules);
void verdict_from_deaths(Verdict *verdict, const Deaths *deaths, const Inputs *inputs);
void verdict_from_census(Verdict *verdict, const Census *census, const Census *at_start,
                         const Wave *wave, const Rules *rules);

#endif
