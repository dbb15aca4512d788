// The systems of ground that changes. Whoever is left over a drop falls by collision_from_stage.
#ifndef KIRIMAI_GAME_SYSTEMS_GROUND_H
#define KIRIMAI_GAME_SYSTEMS_GROUND_H

#include "game/resources.h"

// Adds what goes with a change: the actors that only the old map has, and the props and pick-ups
// on floor that falls away.
void deaths_from_ground(Deaths *deaths, const Kinds *kinds, const Positions *positions,
                        const Ground *ground, const Rules *rules);
// Queues the actors that only the next map has. A shot is announced as the warning begins.
void births_from_ground(Births *births, const Ground *ground, const Rules *rules);
// Moves each fallen hero off ground that goes, so that a friend can still raise it.
void position_from_ground(Positions *positions, const FallenHeroes *fallen, const Ground *ground);
// Counts down to the change, and makes it. Follows the three above, and precedes the births.
void ground_from_time(Ground *ground, const Rules *rules, const Dice *dice);
// Leaves the ground as it is once the fight is over. Follows wave_from_census.
void ground_from_wave(Ground *ground, const Wave *wave);

#endif
