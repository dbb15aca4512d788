// The components that say where an entity is and how it moves.
#ifndef KIRIMAI_GAME_COMPONENTS_MOVEMENT_H
#define KIRIMAI_GAME_COMPONENTS_MOVEMENT_H

#include <stdbool.h>
#include <stdint.h>

#include "base/vec.h"

// The entity's centre, in world units.
typedef Vec Position;
// How far the entity moves on this tick.
typedef Vec Velocity;
// The way that the entity faces, in radians from +x towards +y.
typedef float Direction;

// A fighter that keeps its distance from its target, and circles it.
typedef struct {
    float side; // 1 or -1: which way round
} Spacing;

// An entity that flies straight ahead.
typedef struct {
    float pace; // multiplies the actor's speed
} Flight;

// What is left of the last blow that threw the entity.
typedef struct {
    Vec velocity;
} Knockback;

// The entity's contact with walls and obstacles on this tick.
typedef struct {
    Vec way_out; // the move that ends the contact
    bool touched, head_on;
} Collision;

// The entity's shape at this moment. It is what is drawn, and the colliders are made from it.
typedef struct {
    Vec position;
    float direction, radius, radius_scale, weapon_direction;
    float weapon_length;
    uint8_t colour;
    char glyph;
} CharacterView;

#endif
