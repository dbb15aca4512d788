// The components that say where an entity is and how it moves.
#ifndef KIRIMAI_GAME_COMPONENTS_MOVEMENT_H
#define KIRIMAI_GAME_COMPONENTS_MOVEMENT_H

#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"
#include "base/trig.h"
#include "ecs/entity.h"

// The entity's centre, in world units.
typedef Vec Position;
// How far the entity moves on this tick.
typedef Vec Velocity;
// The way that the entity faces, in radians from +x towards +y.
typedef float Direction;

// A fighter that keeps its distance from its target, and circles it.
typedef struct {
    int8_t side; // 1 or -1: which way round
} Spacing;

// An entity that flies straight ahead.
typedef struct {
    float pace; // multiplies the actor's speed
} Flight;

// What is left of the last blow that threw the entity.
typedef struct {
    Vec velocity;
    Entity by; // who gets the credit for a fall
} Knockback;

// The entity's contact with walls and obstacles on this tick.
typedef struct {
    Vec way_out; // the move that ends the contact
    bool touched, head_on;
    bool fell; // into a drop
} Collision;

// The entity's shape at this moment. It is what is drawn, and the colliders are made from it.
typedef struct {
    Vec position;
    float direction, radius, radius_scale, weapon_direction;
    float weapon_length, weapon_scale;
    uint8_t colour;
    char glyph;
} CharacterView;

// The body as it hits and is hit. `radius_scale` changes only how it is drawn.
static inline Circle view_body(const CharacterView *view) {
    return (Circle){view->position, view->radius};
}

// The blade as the animation holds it. `side` is 1, or -1 for a second blade that mirrors the
// first.
static inline Segment view_blade(const CharacterView *view, float side) {
    const Vec blade = vec_from_angle(view->direction + side * view->weapon_direction,
                                     view->weapon_length * view->weapon_scale);
    return (Segment){view->position, vec_add(view->position, blade)};
}

#endif
