// The systems that queue deaths, births and changes of components.
#ifndef KIRIMAI_GAME_SYSTEMS_LIFECYCLE_H
#define KIRIMAI_GAME_SYSTEMS_LIFECYCLE_H

#include "game/resources.h"

// The spread, in degrees, at which births make an even ring.
#define FAN_RING 360.0F

// The turn from straight ahead of the nth of `count` that are shot at once. Shots and their
// warnings both ask here, so a warning cannot point anywhere else.
static inline float fan_turn(int nth, int count, float spread_degrees) {
    if (spread_degrees >= FAN_RING)
        return TURN * (float)nth / (float)count;
    return count == 1 ? 0 : radians(spread_degrees) * ((float)nth / (float)(count - 1) - 0.5F);
}

// Where a list of actors is born. The parent decides their order, and the owner gets the credit.
typedef struct {
    Entity parent, owner;
    Entity spent; // as in a Birth
    Circle body;
    Direction direction;
    float spread;
    Team team;
} BirthSource;

static inline BirthSource birth_source_at(Entity entity, const CharacterView *view, Team team,
                                          float spread) {
    return (BirthSource){entity, entity, NO_ENTITY, view_body(view), view->direction, spread, team};
}

// Those that move fan out from the edge of the body, and the rest appear at its centre.
void births_emit(Births *births, const SpawnList *list, BirthSource source, const Rules *rules);

// Counts every lifetime down.
void lifetime_from_time(Lifetimes *lifetimes);
// Counts how long a friend has stood by each fallen hero. The end of a wave counts as enough.
void fallen_from_friends(FallenHeroes *fallen, const Inputs *inputs, const CharacterViews *views,
                         const Teams *teams, const Wave *wave, const Rules *rules);

// Adds each victim whose health ran out. Follows health_from_hits.
void deaths_from_health(Deaths *deaths, const Hits *hits, const Healths *healths);
// Adds each shot that met a wall, a sword, a shield, or a body that it does not pierce.
void deaths_from_shots(Deaths *deaths, const Shots *shots, const Hits *hits,
                       const Collisions *collisions);
// Adds each entity whose lifetime ran out. Follows lifetime_from_time.
void deaths_from_lifetime(Deaths *deaths, const Lifetimes *lifetimes);
// Adds the warning of each attack that was broken off.
void deaths_from_warning(Deaths *deaths, const Warnings *warnings, const Animators *animators);
// Adds the actors, warnings and obstacles of a cleared wave, but not the heroes and their friends.
// Later it adds the upgrades that were not taken.
void deaths_from_wave(Deaths *deaths, const Wave *wave, const Kinds *kinds, const Teams *teams,
                      const Inputs *inputs, const Warnings *warnings, const Obstacles *obstacles,
                      const Pickups *pickups, const Seats *seats);
// Adds each collectable that was picked up. Follows events_from_collectables.
void deaths_from_pickups(Deaths *deaths, const GameEvents *events);
// Sorts the deaths, and leaves one for each entity. Follows all that add deaths.
void deaths_in_order(Deaths *deaths);
// Notes what each of the dead was, and where. Follows deaths_in_order.
void deaths_from_view(Deaths *deaths, const CharacterViews *views, const Teams *teams,
                      const Kinds *kinds);

// Lays down a hero with no health, and raises one who has some again. Follows all that write it.
void changes_from_health(Changes *changes, const Healths *healths, const Inputs *inputs,
                         const FallenHeroes *fallen);
// Syncs the components of each fighter who gained or lost a status. Follows all that write
// statuses.
void changes_from_statuses(Changes *changes, const StatusSets *status_sets, const Kinds *kinds);
// Syncs the components of each hero whom a trigger gave an upgrade. Follows
// trigger_effects_in_order.
void changes_from_triggers(Changes *changes, const TriggerEffects *effects, const Inputs *inputs);

// Queues what an animation shoots as it begins. Follows animator_from_time.
void births_from_animation(Births *births, const Animators *animators, const CharacterViews *views,
                           const MoveTargets *targets, const Teams *teams, const Shots *shots,
                           const Rules *rules);
// Queues the warnings of a wind-up as it begins. Follows animator_from_time.
void births_from_windup(Births *births, const Animators *animators, const CharacterViews *views,
                        const Teams *teams, const Kinds *kinds, const Rules *rules);
// Queues the return of each shot that was struck or parried.
void births_from_hits(Births *births, const Hits *hits, const Shots *shots,
                      const CharacterViews *views, const Teams *teams, const Kinds *kinds);
// Queues the actor of each announcement that has run out. Follows lifetime_from_time.
void births_from_pending_spawns(Births *births, const PendingSpawns *pending_spawns,
                                const Lifetimes *lifetimes, const Positions *positions,
                                const Directions *directions, const Teams *teams);
// Queues the wave's next enemies, away from the heroes.
void births_from_wave(Births *births, const Wave *wave, const Seats *seats,
                      const Positions *positions, const Ground *ground, const Rules *rules,
                      const Dice *dice);
// Queues the upgrades of a wave that was just cleared, or after the last "finish" and "onward".
void births_from_choice(Births *births, const Wave *wave, const Seats *seats,
                        const Loadout loadouts[], const CharacterViews *views, const Ground *ground,
                        const Rules *rules, const Dice *dice, Revision revision);
// Queues what each trigger spawns. Follows trigger_effects_in_order.
void births_from_triggers(Births *births, const TriggerEffects *effects, const Shots *shots,
                          const CharacterViews *views, const Teams *teams, const Rules *rules);
// Queues the doors, along the right-hand side of the view, once the upgrades are chosen.
void births_from_doors(Births *births, const Wave *wave, const Seats *seats,
                       const Loadout loadouts[], const Healths *healths,
                       const CharacterViews *views, const Ground *ground, const Rules *rules,
                       const Dice *dice, Revision revision);
// Notes whose doing each birth is. Follows all that queue births.
void births_from_doers(Births *births, const Origins *origins, const Teams *teams,
                       const Kinds *kinds);
// Marks each birth that could be repeated without end. Follows all that queue births.
void births_from_supply(Births *births, const Origins *origins, const Inputs *inputs,
                        const Healths *healths, const Lifetimes *lifetimes, const Wave *wave,
                        Revision revision);

// The fallen do no harm.

// Notes which heroes have no health left. Follows health_from_hits, and the rest follow this.
void disarmed_from_health(Disarmed *disarmed, const Seats *seats, const Healths *healths,
                          Revision revision);
// Takes away their credit for what they have thrown. Follows knockback_from_hits.
void knockback_without_fallen(Knockbacks *knockbacks, Disarmed disarmed, const Origins *origins);
// Breaks off what they were doing. Follows animator_from_ending.
void animator_from_fallen(Animators *animators, Disarmed disarmed, const Inputs *inputs,
                          const Kinds *kinds);
// Adds their shots, summons and warnings.
void deaths_from_fallen(Deaths *deaths, Disarmed disarmed, const Origins *origins,
                        const Inputs *inputs, const Kinds *kinds,
                        const PendingSpawns *pending_spawns);
// Ends the statuses that they gave, but for harmless ones on friends. Follows
// statuses_from_triggers.
void statuses_without_fallen(StatusSets *status_sets, Disarmed disarmed, const Seats *seats,
                             const Teams *teams, const Rules *rules);
// Drops what they would still bring forth. Follows births_from_doers.
void births_without_fallen(Births *births, Disarmed disarmed);

#endif
