// The components that say what an entity is.
#ifndef KIRIMAI_GAME_COMPONENTS_IDENTITY_H
#define KIRIMAI_GAME_COMPONENTS_IDENTITY_H

#include "ecs/entity.h"
#include "game/rules.h"

// Which actor of the rules an entity is. Systems read the actor's keys through it.
typedef struct {
    const ActorRules *actor;
} Kind;

// The side that an entity is on, below MAX_TEAMS. Scenery is on NO_TEAM.
typedef uint8_t Team;
enum { NO_TEAM = 255 };

// A tag component, whose value means nothing: the entity is counted in the census.
typedef bool Fighter;

// A tag component: enemies find the entity from afar, and march on it.
typedef bool Beacon;

// A tag component: scenery, which may be cut down but is nobody's target.
typedef bool Prop;

// A tag component: an actor that a hero collects by touch, in the middle of a fight.
typedef bool Collectable;

// A hero with no health left, who lies on the ground.
typedef struct {
    int revival; // ticks for which a friend has stood by
} Fallen;

// An arrow, a blast or the like. Its owner gets the credit for what it hits.
typedef struct {
    Entity owner;
} Shot;

// Where an entity comes from, through however many others. One that would be all zeros has none.
typedef struct {
    uint8_t seat;    // counted from 1, if it is a hero or a hero's doing
    uint16_t maker;  // the actor at the head of its line, or NONE if it is that itself
    bool is_endless; // there could always be more of it, so it is worth no points
    uint8_t depth;   // how many spawnings lie between it and what the wave brought
    uint16_t marked; // an actor of that line, or NONE. If it comes again, the line is a cycle
} Origin;

// A pillar, which stops bodies and shots.
typedef struct {
    float radius;
} Obstacle;

enum {
    PICKUP_FINISH = -1,
    PICKUP_ONWARD = -2,
    PICKUP_NOTHING = -3,
    PICKUP_DOOR = -4,
    PICKUP_DECLINE = -5, // the choice to take no upgrade
};

#define PICKUP_RADIUS 10.0F

// Something to walk onto once a wave is cleared.
typedef struct {
    int prize; // an upgrade, or one of the above
    float radius;
    int door, room; // for PICKUP_DOOR
    int seat;       // that alone sees it, counted from 1, or 0 for all
} Pickup;

static inline bool pickup_is_for(const Pickup *pickup, int seat) {
    return pickup->seat == 0 || pickup->seat == seat + 1;
}

static inline const char *pickup_name(const Pickup *pickup, const Rules *rules) {
    if (pickup->prize >= 0)
        return rules->upgrades[pickup->prize].name;
    if (pickup->prize == PICKUP_DOOR)
        return rules->doors[pickup->door].name;
    if (pickup->prize == PICKUP_DECLINE)
        return "decline";
    return pickup->prize == PICKUP_ONWARD ? "onward" : "finish";
}

#endif
