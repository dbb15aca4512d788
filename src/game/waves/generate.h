// What the seed draws for a wave: its stage and the upgrades on offer. Each is a pure function,
// so none of it is stored in a checkpoint.
#ifndef KIRIMAI_GAME_WAVES_GENERATE_H
#define KIRIMAI_GAME_WAVES_GENERATE_H

#include "game/resources.h"

enum { MAX_OFFERS = 3 };

// Returns the stage of wave `last`, or NULL if it has none. Unless `all` is NULL, it gets the same
// for each wave from `first` to `last`.
const StageRules *generate_stages(const Rules *rules, uint32_t seed, const Itinerary *itinerary,
                                  int first, int last, const StageRules *all[]);

// Fills in up to MAX_OFFERS different ones, and returns how many.
int generate_upgrades(int upgrades[MAX_OFFERS], const Wave *wave, const Seats *seats,
                      const Loadout loadouts[], const Rules *rules, const Dice *dice);
// Whether a hero could take one of the upgrades that belong behind the door.
bool door_has_upgrades(int door, const Seats *seats, const Loadout loadouts[], const Rules *rules);

#endif
