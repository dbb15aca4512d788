// The systems that decide what each fighter does, and play its animations.
#ifndef KIRIMAI_GAME_SYSTEMS_CONTROL_H
#define KIRIMAI_GAME_SYSTEMS_CONTROL_H

#include "game/resources.h"
#include "game/space/grid.h"

// Gives each hero its seat's buttons, and remembers a press that comes too early.
void input_from_buttons(Inputs *inputs, const TickInput *buttons, const Combos *combos,
                        const Dashes *dashes, const Animators *animators,
                        const FallenHeroes *fallen, const Kinds *kinds);
// Moves a hero's chain of swings on when one begins. Follows animator_from_time.
void combo_from_animation(Combos *combos, const Animators *animators, const Kinds *kinds);
// Starts the cooldown when a dash begins, and counts it down. Follows animator_from_time.
void dash_from_animation(Dashes *dashes, const Animators *animators, const Kinds *kinds);
// Chooses the nearest enemy every few ticks, and notes where it is. Follows the grids.
void target_from_hostiles(MoveTargets *targets, Work *work, const Positions *positions,
                          const Teams *teams, const Kinds *kinds, const Grid *body_grid,
                          const Grid *beacon_grid);
// Finds the way to the target when the fighter thinks or reaches its waypoint. Follows
// target_from_hostiles.
void route_from_target(Routes *routes, const MoveTargets *targets, const Positions *positions,
                       const Props *props, const Kinds *kinds, const Ground *ground,
                       Revision revision);
// Goes back to the first attack when a fighter with a posture enters a later phase. Precedes
// posture_from_health, which notes the phase.
void tactic_from_phase(Tactics *tactics, const Postures *postures, const Healths *healths,
                       const Kinds *kinds);
// Chooses an attack for an idle fighter whose target is in range. Follows target_from_hostiles.
void tactic_from_target(Tactics *tactics, const MoveTargets *targets, const Routes *routes,
                        const CharacterViews *views, const Animators *animators,
                        const Healths *healths, const Kinds *kinds, const Rules *rules,
                        const Dice *dice);

// Starts the swing or dash that a hero wishes for, if what it is doing yields to that.
void animator_from_input(Animators *animators, const Inputs *inputs, const Combos *combos,
                         const Dashes *dashes, const Kinds *kinds, const Rules *rules);
// Starts the attack that was chosen. Follows tactic_from_target.
void animator_from_tactic(Animators *animators, const Tactics *tactics);
// Starts the flinch of a body that was hit. Follows the two above, so a hit beats a new attack.
void animator_from_defense(Animators *animators, const BodyDefenseColliders *bodies,
                           const Kinds *kinds, const Rules *rules);
// Starts what follows a parry or a clash. Follows animator_from_defense.
void animator_from_events(Animators *animators, const GameEvents *events, const Kinds *kinds,
                          const Rules *rules);
// Starts the animation of a status that was just given. Follows animator_from_events.
void animator_from_statuses(Animators *animators, const StatusSets *status_sets,
                            const Rules *rules);
// Holds a broken fighter in its animation, whatever else has tried to start, and lets it go once it
// has recovered. Follows animator_from_ending.
void animator_from_posture(Animators *animators, const Postures *postures, const Kinds *kinds,
                           const Rules *rules);
// Starts the animation for running into a wall. Follows collision_from_ground.
void animator_from_collision(Animators *animators, const Collisions *collisions,
                             const Rules *rules);
// Starts the next animation, or idling, when one ends. Follows all else that starts one.
void animator_from_ending(Animators *animators, const Kinds *kinds, const Rules *rules);
// Moves every animation on by a frame. Follows animator_from_ending.
void animator_from_time(Animators *animators);

// Sets the body's size and the weapon's angle from the frame. Follows animator_from_time.
void view_from_animation(CharacterViews *views, const Animators *animators);
// Copies the position and direction. Follows all that write those.
void view_from_position(CharacterViews *views, const Positions *positions,
                        const Directions *directions);

#endif
