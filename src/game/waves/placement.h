// Where the prizes and the doors lie. A hero takes the first that it touches, so none may lie under
// a hero, on another, or in the only way to another.
#ifndef KIRIMAI_GAME_WAVES_PLACEMENT_H
#define KIRIMAI_GAME_WAVES_PLACEMENT_H

#include "game/waves/generate.h"

// Moves each place, a little if that is enough, until every hero can walk to each pick-up of this
// radius without touching the others. Returns how many there is room for, which is fewer than
// `count` only on ground as cramped as a single corridor.
int place_within_reach(Vec places[MAX_OFFERS], int count, float radius, const Seats *seats,
                       const CharacterViews *views, const Ground *ground, const GameRules *rules);

#endif
