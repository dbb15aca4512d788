// The systems that keep the score, and say how the wave and the game stand.
#ifndef KIRIMAI_GAME_SYSTEMS_PROGRESS_H
#define KIRIMAI_GAME_SYSTEMS_PROGRESS_H

#include "game/events.h"
#include "game/resources.h"

// Ends the streak of each hero who was hit.
void score_from_hits(Score scores[], const Hits *hits, const Inputs *inputs);
// Credits each kill to the hero who made it. Follows score_from_hits and deaths_from_view.
void score_from_deaths(Score scores[], const Deaths *deaths, const Inputs *inputs,
                       const Teams *teams, const GameRules *rules);

// Counts who is alive. Follows the births and deaths.
void census_from_fighters(Census *census, const Fighters *fighters,
                          const PendingSpawns *pending_spawns, const Inputs *inputs,
                          const FallenHeroes *fallen, const Kinds *kinds, const Teams *teams);

// Counts the wave's ticks, and the enemies that arrived on this one. Follows births_from_wave.
void wave_from_time(Wave *wave);
// Calls for more enemies, or ends the fight when none is left. Follows wave_from_time.
void wave_from_census(Wave *wave, const Census *census, const Seats *seats);
// Notes each hero's prize, and ends the wave when all have one. Follows wave_from_census.
void wave_from_pickups(Wave *wave, const Pickups *pickups, const Seats *seats,
                       const Loadout loadouts[], const FallenHeroes *fallen,
                       const Positions *positions, const CharacterViews *views, const Rules *rules);

// Notes what felled each hero.
void verdict_from_deaths(Verdict *verdict, const Deaths *deaths, const Inputs *inputs);
// Ends the game if it is won or lost. Follows wave_from_pickups.
void verdict_from_census(Verdict *verdict, const Census *census, const Census *at_start,
                         const Wave *wave, const Seats *seats, const Rules *rules);

#endif
