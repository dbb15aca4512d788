// The components: plain data, each for one purpose. An entity is whatever its components make it.
//
// Where a number lives: a key of the rules is read through the entity's Kind, and a component holds
// only state, which differs from one entity or tick to the next. The CharacterView alone starts as
// a copy of keys, because it is the shape that animations then change.
#ifndef KIRIMAI_GAME_COMPONENTS_H
#define KIRIMAI_GAME_COMPONENTS_H

#include "ecs/join.h"
#include "game/animation/pose.h"
#include "game/components/combat.h"
#include "game/components/control.h"
#include "game/components/identity.h"
#include "game/components/lifecycle.h"
#include "game/components/movement.h"

// The one list of component types. A component's container, its place in the World, its copying,
// its clean-up after a death and the queue's functions for it all follow from its line here.
#define COMPONENT_TYPES(X)                                                                         \
    X(Kinds, kinds, Kind)                                                                          \
    X(Teams, teams, Team)                                                                          \
    X(Fighters, fighters, Fighter)                                                                 \
    X(Beacons, beacons, Beacon)                                                                    \
    X(FallenHeroes, fallen, Fallen)                                                                \
    X(Props, props, Prop)                                                                          \
    X(Collectables, collectables, Collectable)                                                     \
    X(Shots, shots, Shot)                                                                          \
    X(Origins, origins, Origin)                                                                    \
    X(Positions, positions, Position)                                                              \
    X(Velocities, velocities, Velocity)                                                            \
    X(Directions, directions, Direction)                                                           \
    X(Inputs, inputs, Input)                                                                       \
    X(MoveTargets, targets, MoveTarget)                                                            \
    X(Routes, routes, Route)                                                                       \
    X(Spacings, spacings, Spacing)                                                                 \
    X(Flights, flights, Flight)                                                                    \
    X(Knockbacks, knockbacks, Knockback)                                                           \
    X(Collisions, collisions, Collision)                                                           \
    X(Lifetimes, lifetimes, Lifetime)                                                              \
    X(Animators, animators, Animator)                                                              \
    X(CharacterViews, views, CharacterView)                                                        \
    X(SwordColliders, swords, SwordCollider)                                                       \
    X(BodyWeaponColliders, body_weapons, BodyWeaponCollider)                                       \
    X(BodyDefenseColliders, bodies, BodyDefenseCollider)                                           \
    X(Healths, healths, Health)                                                                    \
    X(Postures, postures, Posture)                                                                 \
    X(Shields, shields, Shield)                                                                    \
    X(StatusSets, status_sets, StatusSet)                                                          \
    X(Combos, combos, Combo)                                                                       \
    X(Dashes, dashes, Dash)                                                                        \
    X(Tactics, tactics, Tactic)                                                                    \
    X(Claims, claims, Claim)                                                                       \
    X(Warnings, warnings, Warning)                                                                 \
    X(PendingSpawns, pending_spawns, PendingSpawn)                                                 \
    X(Obstacles, obstacles, Obstacle)                                                              \
    X(Pickups, pickups, Pickup)

COMPONENT_TYPES(CONTAINER_TYPE)

static inline const ActorRules *actor_of(const Kinds *kinds, Entity entity) {
    return kinds_at(kinds, entity)->actor;
}

// The ground that a friend must touch to raise a fallen hero.
static inline Circle revival_reach(const CharacterView *fallen, const GameRules *rules) {
    return (Circle){fallen->position, rules->revive_reach * fallen->radius};
}

// The longer wait comes first, and then the older enemy. Anyone comes before NO_ENTITY.
static inline bool claim_comes_before(const Claims *claims, Entity entity, Entity other) {
    const Claim *own = claims_at(claims, entity), *rival = claims_find(claims, other);
    return !rival || own->ticks_waited > rival->ticks_waited ||
           (own->ticks_waited == rival->ticks_waited && entity_is_older(entity, other));
}

// What a shot does is done for whoever shot it.
static inline Entity owner_of(const Shots *shots, Entity entity) {
    const Shot *shot = shots_find(shots, entity);
    return shot ? shot->owner : entity;
}

static inline Origin origin_of(const Origins *origins, Entity entity) {
    const Origin *origin = origins_find(origins, entity);
    return origin ? *origin : (Origin){0};
}

#endif
