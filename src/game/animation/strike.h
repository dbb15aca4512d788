// The ground that an animation's blades and body will hit.
#ifndef KIRIMAI_GAME_ANIMATION_STRIKE_H
#define KIRIMAI_GAME_ANIMATION_STRIKE_H

#include "game/components.h"

enum { MAX_STRIKE_WARNINGS = 3 }; // two blades and a rush

// The warnings have their shapes, and no owner or time yet.
typedef struct {
    Warning warnings[MAX_STRIKE_WARNINGS];
    int count;
} Strike;

Strike strike_of(const AnimationRules *strike, const CharacterView *view, const ActorRules *actor);

#endif
