// Where a wave's enemies arrive: on floor, and well away from the heroes.
#ifndef KIRIMAI_GAME_WAVES_ARRIVAL_H
#define KIRIMAI_GAME_WAVES_ARRIVAL_H

#include "game/resources.h"

// The ground, and where the heroes stand on it, by seat.
typedef struct {
    const Ground *ground;
    Vec heroes[MAX_SEATS];
    int hero_count;
} Venue;

Vec venue_nearest_hero(const Venue *venue, Vec point);

// The place of one enemy of this radius.
Vec arrival_alone(const Venue *venue, float radius, uint64_t roll);
// Fills in a place for each member, in the order of its `spawn`.
void arrival_of_squad(Vec places[MAX_SQUAD], const Venue *venue, const SquadRules *squad,
                      const Rules *rules, uint64_t roll);

#endif
