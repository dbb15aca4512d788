// Everything that a player would see, and nothing more. `sim --states` prints it, and it is all
// that the built-in bots are given.
#ifndef KIRIMAI_BOTS_OBSERVATION_H
#define KIRIMAI_BOTS_OBSERVATION_H

#include "game/world.h"

typedef enum { SEEN_FIGHTER, SEEN_SHOT, SEEN_WARNING, SEEN_PICKUP, SEEN_OBSTACLE } SeenType;

typedef struct {
    uint32_t id;
    SeenType type;
    const char *name; // of an actor or pick-up, or of the actor that a warning brings; or NULL
    Circle body;
    Team team;
    float direction;

    // Fighters and shots
    const char *animation;
    int frame;
    int health, most_health; // both 0 if it has none
    float reach, shield;     // the blade's length, and the angle that a shield covers
    bool is_captain, is_hero;

    // Heroes
    bool dash_ready;
    float speed;

    // Warnings
    Shape shape;
    float extent;
    int ticks_left;
} Seen;

ARRAY_TYPE(SeenList, seen_list, Seen)

// All zeros is empty. Its names point into the World and its rules.
typedef struct {
    SeenList things; // by id
    Ground ground;
} Sight;

// These fail only for lack of memory.
bool sight_take_all(Sight *sight, const World *world);
// What is on the hero's screen, and the captains, whom the map shows.
bool sight_take_view(Sight *sight, const World *world);
void sight_fini(Sight *sight);

// NULL when it is not there.
const Seen *sight_find(const Sight *sight, uint32_t id);
const Seen *sight_hero(const Sight *sight);

#endif
