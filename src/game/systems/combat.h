// The systems that find who hits whom, and what harm it does.
#ifndef KIRIMAI_GAME_SYSTEMS_COMBAT_H
#define KIRIMAI_GAME_SYSTEMS_COMBAT_H

#include "game/resources.h"
#include "game/space/grid.h"

// Places each blade, and makes it active while its animation cuts.
void sword_from_view(SwordColliders *swords, const CharacterViews *views,
                     const Animators *animators, const Kinds *kinds, const Rules *rules);
// Places each body that hurts by touch, and makes it active while it does.
void body_weapon_from_view(BodyWeaponColliders *body_weapons, const CharacterViews *views,
                           const Animators *animators, const Kinds *kinds, const Rules *rules);
// Makes the touch of a broken fighter harmless. Follows body_weapon_from_view.
void body_weapon_from_posture(BodyWeaponColliders *body_weapons, const Postures *postures);
// Places each body, and forgets last tick's hit.
void body_defense_from_view(BodyDefenseColliders *bodies, const CharacterViews *views,
                            const Animators *animators, const Rules *rules);
// Makes a body safe during its mercy. Follows body_defense_from_view.
void body_defense_from_health(BodyDefenseColliders *bodies, const Healths *healths);
// Marks each body that took a hit. Follows hits_from_armour.
void body_defense_from_hits(BodyDefenseColliders *bodies, const Hits *hits);

// Finds the swinging blades that cross. Follows grid_from_bodies.
void clashes_from_swords(Clashes *clashes, Work *work, const SwordColliders *swords,
                         const Animators *animators, const Teams *teams, const Kinds *kinds,
                         const Grid *grid, const Rules *rules);
// Adds a hit for each enemy that an active blade crosses. Follows grid_from_bodies.
void hits_from_swords(Hits *hits, Work *work, const SwordColliders *swords,
                      const Animators *animators, const Teams *teams, const Kinds *kinds,
                      const Grid *grid, const Rules *rules);
// Adds a hit for each victim that an active body touches. Follows grid_from_bodies.
void hits_from_body_weapons(Hits *hits, Work *work, const BodyWeaponColliders *body_weapons,
                            const Animators *animators, const Teams *teams, const Kinds *kinds,
                            const Shots *shots, const Grid *grid, const Rules *rules);
// Adds the harm of each status that is due.
void hits_from_statuses(Hits *hits, Work *work, const StatusSets *status_sets,
                        const Positions *positions, const Rules *rules);
// Adds the harm of each fall on the last tick: some to a hero, and death to anyone else.
void hits_from_falls(Hits *hits, const Collisions *collisions, const Healths *healths,
                     const Knockbacks *knockbacks, const Inputs *inputs, const Positions *positions,
                     const Ground *ground, const Rules *rules);
// Adds the harm to each hero who is outside a closing ring.
void hits_from_ring(Hits *hits, const Wave *wave, const Ground *ground, const Inputs *inputs,
                    const Positions *positions);
// Drops each cut that clashed, or that a wall is in the way of. Follows clashes_from_swords.
void hits_without_obstruction(Hits *hits, const Clashes *clashes, const SwordColliders *swords,
                              const Ground *ground);
// Drops each hit that the same swing has dealt already. Follows all that add hits.
void hits_without_repeats(Hits *hits, const HitCooldowns *hit_cooldowns);
// Sorts the hits, so that the order of storage cannot show. Follows hits_without_repeats.
void hits_in_order(Hits *hits, Revision revision);
// Marks each hit that comes at the front of a shield as blocked. Follows hits_in_order.
void hits_from_shields(Hits *hits, const Shields *shields, const Directions *directions,
                       const Animators *animators, const Kinds *kinds, const Rules *rules);
// Marks each blow that a guard parries or blocks. Follows hits_from_shields.
void hits_from_guards(Hits *hits, const Animators *animators, const Rules *rules);
// Changes the damage of each blow for a stab in the back and for armour. Follows hits_from_guards.
void hits_from_armour(Hits *hits, const Kinds *kinds, const Directions *directions);
// Makes the first cut on each broken fighter a deathblow. Follows hits_from_armour.
void hits_from_posture(Hits *hits, const Postures *postures, const Healths *healths,
                       const Kinds *kinds);
// Works out the health that each hit really takes. Follows hits_from_posture and health_from_time.
void hits_from_health(Hits *hits, const Healths *healths, const Inputs *inputs, const Kinds *kinds,
                      const GameRules *rules);
// Remembers each hit that must not repeat yet. Follows hits_in_order.
void hit_cooldowns_from_hits(HitCooldowns *hit_cooldowns, const Hits *hits);
// Counts the cooldowns down, and forgets those that end. Follows hit_cooldowns_from_hits.
void hit_cooldowns_from_time(HitCooldowns *hit_cooldowns);

// Counts mercy down. Follows body_defense_from_health.
void health_from_time(Healths *healths);
// Takes off what each hit dealt, and starts the mercy. Follows hits_from_health.
void health_from_hits(Healths *healths, const Hits *hits, const Kinds *kinds);
// Adds the healing of each status that is due. Follows health_from_hits.
void health_from_statuses(Healths *healths, const StatusSets *status_sets, const Rules *rules);
// Heals the recipient of each trigger that says so. Follows trigger_effects_in_order.
void health_from_triggers(Healths *healths, const TriggerEffects *effects);
// Heals the heroes, little by little, in a quiet room whose door heals.
void health_from_door(Healths *healths, const Wave *wave, const Seats *seats, const Rules *rules,
                      const Dice *dice);
// Gives health back to a fallen hero whom a friend has raised. Follows fallen_from_friends.
void health_from_revival(Healths *healths, const FallenHeroes *fallen, const Kinds *kinds,
                         const GameRules *rules);

// Fills posture for each parry, block and blow, and ends a break for a deathblow. Follows
// hits_from_health.
void posture_from_hits(Postures *postures, const Hits *hits, const Kinds *kinds);
// Empties a posture whose phase has ended. Follows posture_from_hits and health_from_hits.
void posture_from_health(Postures *postures, const Healths *healths, const Kinds *kinds);
// Breaks a posture that is full, counts a broken one down, and drains any other. Follows
// posture_from_health.
void posture_from_time(Postures *postures, const Kinds *kinds, const Rules *rules);
// Changes the posture of each trigger's recipient. Follows trigger_effects_in_order.
void posture_from_triggers(Postures *postures, const TriggerEffects *effects, const Shots *shots);

#endif
