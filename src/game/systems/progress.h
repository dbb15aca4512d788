// The systems that keep the score, and say how the wave and the game stand.
#ifndef KIRIMAI_GAME_SYSTEMS_PROGRESS_H
#define KIRIMAI_GAME_SYSTEMS_PROGRESS_H

#include "game/resources.h"

// Ends the streak of each hero who was hit.
void score_from_hits(Score scores[], const Hits *hits, const Inputs *inputs);
// Credits each kill to the hero who made it. Follows score_from_hits and deaths_from_view.
void score_from_deaths(Score scores[], const Deaths *deaths, const Inputs *inputs,
                       const Teams *teams, const Origins *origins, const GameRules *rules);
// Adds the points of each trigger whose recipient is a hero. Follows trigger_effects_in_order.
void score_from_triggers(Score scores[], const TriggerEffects *effects, const Inputs *inputs,
                         const Origins *origins);
// Gives a round of a duel to its winner. Follows wave_from_survivors.
void score_from_rounds(Score scores[], const Wave *wave);
// Gives a hero one of the upgrades that a trigger names. Follows trigger_effects_in_order.
void loadout_from_triggers(Loadout loadouts[], const TriggerEffects *effects, const Inputs *inputs,
                           const Seats *seats, const Rules *rules, const Dice *dice,
                           Revision revision);

// Counts who is alive. Follows the births and deaths.
void census_from_fighters(Census *census, const Fighters *fighters,
                          const PendingSpawns *pending_spawns, const Inputs *inputs,
                          const FallenHeroes *fallen, const Kinds *kinds, const Teams *teams);

// Counts the wave's ticks, and the enemies that arrived on this one. Follows births_from_wave.
void wave_from_time(Wave *wave);
// Counts the triggers that a step waits for, as each fires in turn. Follows wave_from_time.
void wave_from_triggers(Wave *wave, const TriggerEffects *effects, const Rules *rules);
// Ends the fight when it is over. Follows wave_from_triggers.
void wave_from_census(Wave *wave, const Census *census, const Seats *seats, const Rules *rules,
                      Revision revision);
// Calls for the next enemy or squad, when it is due and there is room. Follows wave_from_census.
void wave_from_vacancies(Wave *wave, const Census *census, const Seats *seats, const Rules *rules,
                         const Dice *dice);
// Notes who has won a round as it ends. Follows wave_from_census.
void wave_from_survivors(Wave *wave, const Inputs *inputs, const FallenHeroes *fallen,
                         const FlowRules *flow);
// Notes who has set off in a new direction since the phase began. Follows wave_from_census.
void wave_from_walks(Wave *wave, const Inputs *inputs);
// Notes the prize or the door that each hero walks onto. Follows wave_from_walks.
void wave_from_pickups(Wave *wave, const Pickups *pickups, const Seats *seats,
                       const Loadout loadouts[], const Positions *positions,
                       const CharacterViews *views, const Rules *rules);
// Opens the doors, or ends the wave, when all have chosen or time is up. Follows wave_from_pickups.
void wave_from_choices(Wave *wave, const Pickups *pickups, const Seats *seats, const Rules *rules);

// Notes what felled each hero.
void verdict_from_deaths(Verdict *verdict, const Deaths *deaths, const Inputs *inputs);
// Ends the game if it is won or lost. Follows wave_from_choices.
void verdict_from_census(Verdict *verdict, const Census *census, const Census *at_start,
                         const Wave *wave, const Seats *seats, const Rules *rules,
                         Revision revision);
// Ends a duel when a hero has won enough rounds, or all others forfeit. Follows score_from_rounds.
void verdict_from_rounds(Verdict *verdict, const Score scores[], const Seats *seats,
                         const TickInput *input, const Rules *rules);
// Ends a duel that has had too many drawn rounds. Follows verdict_from_rounds.
void verdict_from_draws(Verdict *verdict, const Score scores[], const Seats *seats,
                        const Wave *wave, const FlowRules *flow, Revision revision);

#endif
