// A wave starts from this struct, the rules and the Setup, and from nothing else. That makes it the
// checkpoint of a saved game.
#ifndef KIRIMAI_GAME_WAVES_WAVE_START_H
#define KIRIMAI_GAME_WAVES_WAVE_START_H

#include "game/world.h"

// What the players chose, beside the rules.
typedef struct {
    uint32_t seed;
    int scale;
    int seats;              // from 1 to MAX_SEATS, where 0 counts as 1
    int weapons[MAX_SEATS]; // places in the Rules; 0 where those have none
    int first_wave;         // or 0 for the usual start
    Loadout upgrades;       // that every hero starts with
    Revision revision;      // of the simulation, or 0 for the latest
} Setup;

// What one seat brings to a wave.
typedef struct {
    Position position;
    Direction direction;
    int health;
    Score score;
    Loadout loadout;
    int kills_to_heal; // made so far towards the next heal of `heal_every`
    int graze;         // as in its Health
} SeatStart;

// A checkpoint. The seats that are not in use are all zeros.
typedef struct {
    int wave; // 0 in a game without waves
    int64_t ticks, fighter_ticks;
    uint32_t next_entity;
    int door;            // that the heroes came through, or NONE
    Itinerary itinerary; // up to this wave
    SeatStart seats[MAX_SEATS];
} WaveStart;

static inline int setup_seats(const Setup *setup) {
    return int_max(setup->seats, 1);
}

// The room that the wave is played in.
static inline int wave_start_room(const WaveStart *start) {
    return start->wave > 0 && start->wave <= MAX_WAVES ? start->itinerary.rooms[start->wave - 1]
                                                       : OWN_ROOM;
}

static inline void wave_start_choose_room(WaveStart *start, int room) {
    if (start->wave > 0 && start->wave <= MAX_WAVES)
        start->itinerary.rooms[start->wave - 1] = (uint8_t)room;
}

WaveStart wave_start_first(const Rules *rules, Setup setup);
// From a world whose wave is over. The caller fills in the two counts of ticks.
WaveStart wave_start_next(const World *world, Setup setup);
// Empties the world and sets the wave up in it.
void wave_start_build(World *world, const WaveStart *start, Setup setup);

#endif
