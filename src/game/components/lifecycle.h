// The components of entities that last only a while.
#ifndef KIRIMAI_GAME_COMPONENTS_LIFECYCLE_H
#define KIRIMAI_GAME_COMPONENTS_LIFECYCLE_H

#include "ecs/entity.h"
#include "game/rules.h"

// The entity dies when this runs out.
typedef struct {
    int ticks_left;
} Lifetime;

// The outline of a Warning. A spawn's is a circle that does no harm.
typedef enum { SHAPE_SPAWN, SHAPE_RING, SHAPE_LINE, SHAPE_ARC } Shape;

// Ground on which an attack is about to land, or a fighter to appear.
typedef struct {
    Entity owner;  // it follows its owner, if it has one...
    uint32_t play; // ...until that plays another animation
    float turned;  // from the owner's direction
    float radius;  // of a line, half its width
    float extent;  // a line's length, or the angle that an arc spans
    // Once it ends, the attack starts at `lead` and moves at `speed` a tick: units along a line, or
    // radians round an arc or a ring. At a speed of 0 it lands everywhere at once.
    float lead, speed;
    uint16_t ticks; // in all
    uint8_t shape;
    uint8_t blow; // a Blow
} Warning;

// A warning that becomes an actor when its Lifetime ends.
typedef struct {
    const ActorRules *actor;
    Entity owner;
    StatusMask statuses; // that it is born with
} PendingSpawn;

#endif
