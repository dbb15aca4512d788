// The components that deal and take blows.
#ifndef KIRIMAI_GAME_COMPONENTS_COMBAT_H
#define KIRIMAI_GAME_COMPONENTS_COMBAT_H

#include <stdint.h>

#include "base/geometry.h"
#include "ecs/entity.h"
#include "game/rules.h"

// A blade, which hurts the bodies that it crosses while it is active.
typedef struct {
    Segment blade;
    Vec second_tip; // the same as the first, unless there are two blades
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
    uint16_t kills;      // towards the next heal of `heal_every`
    uint8_t graze;       // the hundredths of a health that blows have left over for the next
    bool was_healed;     // so there is no telling how many wounds it can take
} Health;

// The dead stay dead.
static inline void health_heal(Health *health, int amount) {
    if (health->now == 0 || health->now == health->most || amount == 0)
        return;
    health->now = int_min(health->now + amount, health->most);
    health->was_healed = true;
}

static inline int actor_phase_count(const ActorRules *actor) {
    int count = 1;
    while (count < MAX_PHASES && actor->attack.phases[count].count > 0)
        count++;
    return count;
}

// The phase that an actor is in, from 0. The phases share the health equally. `health` may be NULL.
static inline int actor_phase(const ActorRules *actor, const Health *health) {
    const int count = actor_phase_count(actor);
    if (count == 1 || !health)
        return 0;
    return int_min((int)((int64_t)(health->most - health->now) * count / health->most), count - 1);
}

// The most health with which that phase is over.
static inline int health_after_phase(const ActorRules *actor, const Health *health, int phase) {
    const int count = actor_phase_count(actor);
    return (int)((int64_t)health->most * int_max(count - 1 - phase, 0) / count);
}

// How near a fighter is to losing its balance. When it is full it breaks, and until the fighter
// recovers the next cut is a deathblow.
typedef struct {
    float now;
    int most;
    Entity by;             // who last filled it
    uint16_t calm_ticks;   // since then, counted up to the actor's `posture_wait`
    uint16_t broken_ticks; // left until it recovers
    uint8_t volley_ticks;  // for which another parry by the same fighter adds nothing
    uint8_t phase;         // that it was filled in, and that a deathblow ends
    bool just_broke, just_recovered;
} Posture;

// `posture` may be NULL.
static inline bool posture_is_broken(const Posture *posture) {
    return posture && posture->broken_ticks > 0;
}

// A tag component: the entity blocks hits from the front.
typedef bool Shield;

// One status that a fighter has.
typedef struct {
    Entity giver;                 // who gets the credit for its harm
    const ActorRules *giver_kind; // what is named if it kills
    uint32_t age;                 // in ticks
    uint16_t ticks_left;          // 0 if it lasts for the wave
    uint8_t status;
    uint8_t seat;    // of the giver's Origin
    bool is_fresh;   // it was given, or given again, on the last tick
    bool is_waiting; // for the end of the dash that gave it
} ActiveStatus;

enum { MAX_ACTIVE_STATUSES = 6 };

// The statuses that a fighter has, oldest first. Only rules with statuses give this component.
typedef struct {
    int count;
    ActiveStatus items[MAX_ACTIVE_STATUSES];
} StatusSet;

// Those that are in force.
static inline StatusMask status_set_mask(const StatusSet *set) {
    StatusMask mask = 0;
    for (int i = 0; set && i < set->count; i++)
        mask |= (StatusMask)!set->items[i].is_waiting << set->items[i].status;
    return mask;
}

// Whether its harm and healing fall on this tick.
static inline bool status_is_due(const ActiveStatus *active, const Rules *rules) {
    return (active->age + 1) % (uint32_t)rules->statuses[active->status].every == 0;
}

#endif
