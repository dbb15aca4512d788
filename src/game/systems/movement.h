// The systems that find neighbours, and move and turn entities.
#ifndef KIRIMAI_GAME_SYSTEMS_MOVEMENT_H
#define KIRIMAI_GAME_SYSTEMS_MOVEMENT_H

#include "game/resources.h"
#include "game/space/crowding.h"
#include "game/space/grid.h"

// Fills the grid with every body. Follows body_defense_from_health.
void grid_from_bodies(Grid *grid, const BodyDefenseColliders *bodies, const Teams *teams,
                      const Kinds *kinds);
// Fills the grid with what enemies find from afar.
void grid_from_beacons(Grid *grid, const Beacons *beacons, const Positions *positions,
                       const Teams *teams);
// Fills the grid with the obstacles.
void grid_from_obstacles(Grid *grid, const Obstacles *obstacles, const Positions *positions);

// Slows what is left of earlier blows.
void knockback_from_friction(Knockbacks *knockbacks);
// Throws each victim away from its attacker. Follows knockback_from_friction.
void knockback_from_hits(Knockbacks *knockbacks, const Hits *hits, const Kinds *kinds);

// Each tick a Velocity is set, then scaled, then added to, in the order of this list.

// Sets a hero's from its buttons.
void velocity_from_input(Velocities *velocities, const Inputs *inputs, const Kinds *kinds);
// Sets a chaser's, straight towards its target. Follows target_from_hostiles.
void velocity_from_target(Velocities *velocities, const Positions *positions,
                          const MoveTargets *targets, const Kinds *kinds);
// Sets it anew for a fighter that is near enough, and should circle or back away.
void velocity_from_spacing(Velocities *velocities, const Positions *positions,
                           const MoveTargets *targets, const Spacings *spacings,
                           const Kinds *kinds);
// Sets it anew for an enemy who waits for its turn, and circles further off. Follows
// velocity_from_spacing and all that write claims.
void velocity_from_claims(Velocities *velocities, const Claims *claims, const Positions *positions,
                          const MoveTargets *targets, const Kinds *kinds, const Rules *rules,
                          const Dice *dice);
// Sets it anew, towards the waypoint, for a chaser whose way is blocked. Follows
// velocity_from_claims.
void velocity_from_route(Velocities *velocities, const Routes *routes, const MoveTargets *targets,
                         const Positions *positions, const Kinds *kinds);
// Turns a chaser's, to go round a pillar.
void velocity_from_obstacles(Velocities *velocities, Work *work, const MoveTargets *targets,
                             const BodyDefenseColliders *bodies, const Grid *obstacle_grid);
// Sets a flying entity's, straight ahead.
void velocity_from_flight(Velocities *velocities, const Directions *directions,
                          const Flights *flights, const Kinds *kinds);
// Scales it by the animation's `walk`, or sets it for a lunge or a dash.
void velocity_from_animation(Velocities *velocities, const CharacterViews *views,
                             const Animators *animators, const Rules *rules);
// Works out how each body is pushed by those that it overlaps, and whether it is behind a friend.
// Follows velocity_from_animation.
void crowd_from_bodies(Crowd *crowd, Work *work, const Grid *grid, const Velocities *velocities,
                       const Dice *dice);
// Scales it down behind a friend, and adds the push. Follows crowd_from_bodies.
void velocity_from_crowd(Velocities *velocities, const Crowd *crowd, const Grid *grid);
// Adds the knockback. It comes last, so that nothing slows a blow.
void velocity_from_knockback(Velocities *velocities, const Knockbacks *knockbacks);

// Adds the velocity. Follows all that write it.
void position_from_velocity(Positions *positions, const Velocities *velocities);
// Finds the way out of walls and obstacles. Follows position_from_velocity.
void collision_from_ground(Collisions *collisions, Work *work, const Positions *positions,
                           const Velocities *velocities, const Kinds *kinds,
                           const Grid *obstacle_grid, const Ground *ground);
// Adds the walls and drops of a stage, and notes who falls. Follows collision_from_ground.
void collision_from_stage(Collisions *collisions, const Positions *positions,
                          const Velocities *velocities, const Kinds *kinds,
                          const Animators *animators, const Knockbacks *knockbacks,
                          const Inputs *inputs, const Ground *ground, const Rules *rules);
// Takes that way out. Follows collision_from_ground.
void position_from_collision(Positions *positions, const Collisions *collisions);
// Keeps a warning on its owner. Follows position_from_collision.
void position_from_warning(Positions *positions, const Warnings *warnings);
// Slides a coming fighter's mark off the heroes. Follows position_from_collision.
void position_from_pending_spawns(Positions *positions, const PendingSpawns *pending_spawns,
                                  const Seats *seats, const CharacterViews *views,
                                  const Ground *ground);
// Puts a fighter behind its target as a blink begins. Follows animator_from_time.
void position_from_blink(Positions *positions, const MoveTargets *targets,
                         const Animators *animators, const Directions *directions,
                         const Kinds *kinds, const Ground *ground, const Rules *rules);

// Faces a hero the way that it walks.
void direction_from_input(Directions *directions, const Inputs *inputs, const Animators *animators,
                          const Rules *rules);
// Turns a fighter towards its target. Follows position_from_collision.
void direction_from_target(Directions *directions, const Positions *positions,
                           const MoveTargets *targets, const Animators *animators,
                           const Kinds *kinds, const Rules *rules);
// Faces a new dash the way that is held. Follows dash_from_animation.
void direction_from_dash(Directions *directions, const Inputs *inputs, const Dashes *dashes);
// Faces a new swing, or a wind-up that tracks, towards the nearest enemy in reach. Follows
// combo_from_animation.
void direction_from_aim(Directions *directions, Work *work, const Combos *combos,
                        const Positions *positions, const Teams *teams, const Animators *animators,
                        const Kinds *kinds, const Grid *grid, const Rules *rules);
// Turns a warning with its owner. Follows all else that writes Direction.
void direction_from_warning(Directions *directions, const Warnings *warnings);

#endif
