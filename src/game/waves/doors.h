// The doors that the seed opens after a wave. Each leads to a room, and names that room's prize.
#ifndef KIRIMAI_GAME_WAVES_DOORS_H
#define KIRIMAI_GAME_WAVES_DOORS_H

#include "game/waves/generate.h"

// Fills in up to MAX_OFFERS different ones, and returns how many.
int generate_doors(Doorway doorways[MAX_OFFERS], const Wave *wave, const Seats *seats,
                   const Loadout loadouts[], const Healths *healths, const Rules *rules,
                   const Dice *dice);
// Whether some room always has this door, so that the seed draws it for no other.
bool door_is_reserved(int door, const Rules *rules);

#endif
