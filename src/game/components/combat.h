// The components that deal and take blows.
#ifndef KIRIMAI_GAME_COMPONENTS_COMBAT_H
#define KIRIMAI_GAME_COMPONENTS_COMBAT_H

#include <stdint.h>

#include "base/geometry.h"

// A blade, which hurts the bodies that it crosses while it is active.
typedef struct {
    Segment blade;
    bool active;
} SwordCollider;

// A body that hurts by touch while it is active.
typedef struct {
    Circle circle;
    bool active;
} BodyWeaponCollider;

// A body that can be hit and pushed.
typedef struct {
    Circle circle;
    bool hit;     // on this tick
    bool safe;    // nothing can hit it now
    bool rushing; // it passes through others now
} BodyDefenseCollider;

// How much more an entity can take. Without this component it cannot be killed.
typedef struct {
    int now, most;
    uint16_t safe_ticks; // left of its mercy after a hit
    uint16_t kills;      // since it last healed
} Health;

// A tag component: the entity blocks hits from the front.
typedef bool Shield;

#endif
