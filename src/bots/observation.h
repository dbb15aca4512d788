// Everything that a player would see, and nothing more. `sim --states` prints it, and apart from
// the cue it is all that the built-in bots are given.
#ifndef KIRIMAI_BOTS_OBSERVATION_H
#define KIRIMAI_BOTS_OBSERVATION_H

#include "game/world.h"

// What sort of thing is observed.
typedef enum {
    OBSERVED_FIGHTER,
    OBSERVED_SHOT,
    OBSERVED_WARNING,
    OBSERVED_PICKUP,
    OBSERVED_OBSTACLE,
    OBSERVED_PROP,
    OBSERVED_DOOR,
} ObservedType;

// One entity, as it shows on the screen.
typedef struct {
    uint32_t id;
    ObservedType type;
    const char *name; // of an actor or pick-up, or of the actor that a warning brings; or NULL
    Circle body;
    Team team;
    float direction;

    // Actors: fighters, shots, props, and pick-ups that were dropped
    const char *animation;
    int frame;
    Vec velocity;              // on the last tick, before any wall stopped it
    int health, most_health;   // both 0 if it has none
    int posture, most_posture; // likewise
    float reach, shield;       // the blade's length, and the angle that a shield covers
    StatusMask statuses;
    bool is_captain, is_hero, is_boss;
    bool is_parrying;
    bool is_reeling; // it is held in the animation of a status, such as a parry gives
    bool is_broken;  // in its posture, so that the next cut is a deathblow
    bool is_solid;   // of a prop

    // Heroes
    bool dash_ready, is_dashing;
    float speed, dash_speed;
    int dash_ticks;     // for which a dash moves it
    int parry_window;   // in ticks, or 0 if it has no guard that parries
    float range;        // how far the shots of its first swing fly, or 0
    const char *weapon; // or NULL

    // Warnings
    Shape shape;
    float extent;
    int ticks_left;
    float lead, attack_speed; // as in a Warning
    uint32_t by;              // the id of whoever attacks or calls, or that of NO_ENTITY
    Blow blow;

    // Warnings, shots, and fighters in the middle of a blow
    bool is_unguardable;

    // Upgrades and doors
    const char *family; // of an upgrade, or NULL
    int door;           // in the Rules: the door itself, or an upgrade's family; or NONE
    int heal;           // that a door gives
    const char *room;   // the kind of room beyond a door, or NULL
    bool starts_endless_play;
} Observed;

static inline bool observed_is_fallen(const Observed *seen) {
    return seen->is_hero && seen->most_health > 0 && seen->health == 0;
}

static inline bool observed_has_shield_up(const Observed *seen) {
    return seen->shield > 0 && !seen->is_reeling && !seen->is_broken;
}

static inline bool observed_is_enemy_of(const Observed *seen, const Observed *hero) {
    return seen->type == OBSERVED_FIGHTER && seen->team != hero->team && !observed_is_fallen(seen);
}

ARRAY_TYPE(ObservedList, observed_list, Observed)

// One tick, through one seat's eyes. All zeros is empty. Its names point into the World and its
// rules.
typedef struct {
    ObservedList things; // by id
    Ground ground;
    uint32_t viewer; // the id of that seat's hero
    uint64_t luck; // a hash of the seed and the wave, so that a bot need not play every game alike
    bool awaits_direction; // nothing can be taken until the hero walks in a new one
    bool is_closing;
    Circle safe; // the ground inside a closing ring
} Observation;

// These fail only for lack of memory.
bool observation_take_all(Observation *observation, const World *world, int seat);
// What is on the seat's screen, every hero, and the beacons, such as captains. Of a larger
// crowd than anyone could take in, it has the oldest 16,384.
bool observation_take_view(Observation *observation, const World *world, int seat);
void observation_fini(Observation *observation);

// NULL when it is not there.
const Observed *observation_find(const Observation *observation, uint32_t id);
// The viewer's own hero.
const Observed *observation_hero(const Observation *observation);

#endif
