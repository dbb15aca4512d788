// Triggers work in three steps, so that no system calls another. First, systems note what happened
// as GameEvents. Then each event is matched with the triggers of those who took part, and each
// match becomes a TriggerEffect. Last, every effect is a system that reads the TriggerEffects and
// writes one type: health_from_triggers is with the other systems that write health, and so on.
#ifndef KIRIMAI_GAME_SYSTEMS_TRIGGERS_H
#define KIRIMAI_GAME_SYSTEMS_TRIGGERS_H

#include "game/resources.h"
#include "game/space/grid.h"

// All that is read to decide whether a trigger fires, and on whom.
typedef struct {
    const Kinds *kinds;
    const Teams *teams;
    const StatusSets *status_sets;
    const Grid *grid;
    const Rules *rules;
    const Dice *dice;
    Revision revision;
} TriggerInputs;

// Adds an event for each Clash.
void events_from_clashes(GameEvents *events, const Clashes *clashes);
// Adds a hit, a block or a parry for each Hit. Follows hits_from_health.
void events_from_hits(GameEvents *events, const Hits *hits, const Origins *origins);
// Adds an event for each deathblow. Follows hits_from_health.
void events_from_deathblows(GameEvents *events, const Hits *hits);
// Adds an event for each posture that has just broken. Follows posture_from_time.
void events_from_posture(GameEvents *events, const Postures *postures, const Positions *positions);
// Adds each hero's swing or dash that began. Follows combo_from_animation and dash_from_animation.
void events_from_moves(GameEvents *events, const Seats *seats, const Combos *combos,
                       const Dashes *dashes, const Positions *positions);
// Adds a pick-up for each collectable that a hero touches. Follows view_from_position.
void events_from_collectables(GameEvents *events, const Collectables *collectables,
                              const Seats *seats, const FallenHeroes *fallen,
                              const CharacterViews *views, const Kinds *kinds);
// Adds a kill for each fighter whose health ran out. Follows deaths_from_view.
void events_from_deaths(GameEvents *events, const Deaths *deaths);
// Adds a pick-up for each prize or door that was just chosen. Follows wave_from_pickups.
void events_from_choices(GameEvents *events, const Wave *wave, const Seats *seats,
                         const Pickups *pickups, const Positions *positions, const Rules *rules);

// Fires the triggers of the dead, unless the end of the wave took them. Follows deaths_from_view.
void trigger_effects_from_deaths(TriggerEffects *effects, Work *work, const Deaths *deaths,
                                 const Wave *wave, const TriggerInputs *inputs);
// Fires the triggers that go by time, while the fight lasts.
void trigger_effects_from_time(TriggerEffects *effects, Work *work, const Positions *positions,
                               const FallenHeroes *fallen, const Wave *wave,
                               const TriggerInputs *inputs);
// Fires the triggers of each hero who stands, with no direction held.
void trigger_effects_from_input(TriggerEffects *effects, Work *work, const Inputs *heroes,
                                const Positions *positions, const FallenHeroes *fallen,
                                const TriggerInputs *inputs);
// Fires what an animation names as it begins. Follows animator_from_time.
void trigger_effects_from_animation(TriggerEffects *effects, Work *work, const Animators *animators,
                                    const Positions *positions, const MoveTargets *targets,
                                    const TriggerInputs *inputs);
// Fires the triggers of both sides of each event. Follows events_from_deaths.
void trigger_effects_from_events(TriggerEffects *effects, Work *work, const GameEvents *events,
                                 const TriggerInputs *inputs);
// Sorts the effects, so that the order of storage cannot show. Follows all that add them. Those of
// one trigger on one recipient stay in the order of the five above.
void trigger_effects_in_order(TriggerEffects *effects);

// Ages each status, and removes those that run out. Follows all that read a status.
void statuses_from_time(StatusSets *status_sets);
// Removes each status that an event ends, and all of a fallen hero. Follows
// trigger_effects_from_events.
void statuses_from_events(StatusSets *status_sets, const GameEvents *events, const Rules *rules);
// Puts in force each status that has waited for a dash to end. Follows statuses_from_events.
void statuses_from_dashes(StatusSets *status_sets, const Dashes *dashes, const Animators *animators,
                          const Kinds *kinds);
// Gives the statuses of each trigger to its recipient. Follows the three above.
void statuses_from_triggers(StatusSets *status_sets, const TriggerEffects *effects,
                            const Animators *animators, const Shots *shots, const Origins *origins,
                            const Kinds *kinds, const Rules *rules, Revision revision);

// The keys of an actor that do what a trigger can: on_swing and its like, and heal_every.

// Queues what a hero's swing or dash sets off.
void births_from_moves(Births *births, const Combos *combos, const Dashes *dashes,
                       const CharacterViews *views, const Teams *teams, const Kinds *kinds,
                       const Rules *rules);
// Queues what a hit on a fighter sets off.
void births_from_hurt(Births *births, const Hits *hits, const Shots *shots,
                      const CharacterViews *views, const Teams *teams, const Kinds *kinds,
                      const Rules *rules);
// Queues what a death and a kill set off. Follows deaths_from_view.
void births_from_deaths(Births *births, const Deaths *deaths, const Shots *shots,
                        const Teams *teams, const Kinds *kinds, const Wave *wave,
                        const Rules *rules);
// Heals a killer after every so many kills. Follows deaths_in_order.
void health_from_kills(Healths *healths, const Deaths *deaths, const Kinds *kinds);

#endif
