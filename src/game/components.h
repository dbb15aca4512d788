// The components: plain data, each for one purpose. An entity is whatever its components make it.
#ifndef KIRIMAI_GAME_COMPONENTS_H
#define KIRIMAI_GAME_COMPONENTS_H

#include "base/geometry.h"
#include "ecs/join.h"
#include "game/animation/pose.h"
#include "player/buttons.h"

// Who it is

typedef struct {
    const ActorRules *actor;
} Kind;

typedef uint8_t Team;
enum { NO_TEAM = 255 };

typedef struct {
    bool is_captain;
} Fighter;

// Seen from afar, so others march on it. Having one is all that it says.
typedef bool Beacon;

typedef struct {
    Entity owner;
    bool pierces;
} Shot;

// Where it is and how it moves

typedef Vec Position;
typedef Vec Velocity;
typedef float Direction;

// Having this is what makes a hero.
typedef struct {
    Buttons buttons;
    int attack_wish, dash_wish; // ticks for which a press still counts
    int buffer;
    float speed;
    bool fast_diagonals;
} Input;

typedef struct {
    Vec position; // its own, when it has no target
    Entity entity;
    float speed, ease;
    float turn; // radians a tick
    uint16_t rethink, ticks_to_rethink;
} MoveTarget;

typedef struct {
    float distance;
    float strafe; // the sign is the way round
} Spacing;

typedef struct {
    float speed;
} Flight;

typedef struct {
    Vec velocity;
    float weight;
} Knockback;

// With walls and pillars.
typedef struct {
    Vec way_out;
    float radius;
    bool touched, head_on;
} Collision;

typedef struct {
    int ticks_left;
} Lifetime;

// How it looks

typedef struct {
    Vec position;
    float direction, radius, radius_scale, weapon_direction;
    float weapon_length;
    uint8_t colour;
    char glyph;
} CharacterView;

// How it fights

typedef struct {
    Segment blade;
    bool active;
} SwordCollider;

typedef struct {
    Circle circle;
    bool active;
} BodyWeaponCollider;

typedef struct {
    Circle circle;
    float weight;     // 0 lets others pass through
    float elbow_room; // that it keeps from its friends
    bool hit;
    bool safe;    // nothing can hit it now
    bool rushing; // it passes through others now
    bool is_shot;
} BodyDefenseCollider;

typedef struct {
    int now, most;
    uint16_t safe_ticks, kills; // since it last healed
} Health;

typedef struct {
    float half_arc;
} Shield;

// A hero's chain of swings.
typedef struct {
    int next_step, ticks_left;
    bool started; // a swing, on this tick
} Combo;

typedef struct {
    int cooldown;
    bool started; // on this tick
} Dash;

// When anyone else attacks, and with what.
typedef struct {
    uint16_t cooldown, ticks_left;
    uint8_t next_attack;
    uint8_t chosen; // the animation to start on this tick, or NONE
} Tactic;

// What else lies on the ground

typedef enum { SHAPE_SPAWN, SHAPE_RING, SHAPE_LINE, SHAPE_ARC } Shape;

typedef struct {
    Entity owner;   // it follows its owner, if it has one...
    uint32_t play;  // ...until that plays something else
    float turned;   // from the owner's direction
    float radius;   // of a line, half its width
    float extent;   // a line's length, or the angle that an arc spans
    uint16_t ticks; // in all
    uint8_t shape;
} Warning;

// Becomes an actor when its Lifetime ends.
typedef struct {
    const ActorRules *actor;
    Entity owner;
} PendingSpawn;

typedef struct {
    float radius;
} Obstacle;

enum { PICKUP_FINISH = -1, PICKUP_ONWARD = -2, PICKUP_NOTHING = -3 };

typedef struct {
    int prize; // an upgrade, or one of the above
    float radius;
} Pickup;

// The one list of component types. The containers, their place in the World and the clean-up after
// a death all follow from it.
#define COMPONENT_TYPES(X)                                                                         \
    X(Kinds, kinds, Kind)                                                                          \
    X(Teams, teams, Team)                                                                          \
    X(Fighters, fighters, Fighter)                                                                 \
    X(Beacons, beacons, Beacon)                                                                    \
    X(Shots, shots, Shot)                                                                          \
    X(Positions, positions, Position)                                                              \
    X(Velocities, velocities, Velocity)                                                            \
    X(Directions, directions, Direction)                                                           \
    X(Inputs, inputs, Input)                                                                       \
    X(MoveTargets, targets, MoveTarget)                                                            \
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
    X(Shields, shields, Shield)                                                                    \
    X(Combos, combos, Combo)                                                                       \
    X(Dashes, dashes, Dash)                                                                        \
    X(Tactics, tactics, Tactic)                                                                    \
    X(Warnings, warnings, Warning)                                                                 \
    X(PendingSpawns, pending_spawns, PendingSpawn)                                                 \
    X(Obstacles, obstacles, Obstacle)                                                              \
    X(Pickups, pickups, Pickup)

COMPONENT_TYPES(CONTAINER_TYPE)

static inline const ActorRules *actor_of(const Kinds *kinds, Entity entity) {
    return kinds_at(kinds, entity)->actor;
}

// The oldest entity that has an Input: whom the camera follows and the checkpoint holds.
static inline Entity first_hero(const Inputs *inputs) {
    Entity first = NO_ENTITY;
    JOIN (hero, inputs)
        if (entity_is_older(hero, first))
            first = hero;
    return first;
}

static inline bool target_is_found(const MoveTarget *target) {
    return !entity_is(target->entity, NO_ENTITY);
}

// Each axis is -1, 0 or 1. Right beats left, and down beats up.
static inline Vec input_walk(const Input *input) {
    const Buttons held = input->buttons;
    return vec(held & BUTTON_RIGHT  ? 1.0F
               : held & BUTTON_LEFT ? -1.0F
                                    : 0.0F,
               held & BUTTON_DOWN ? 1.0F
               : held & BUTTON_UP ? -1.0F
                                  : 0.0F);
}

#endif
