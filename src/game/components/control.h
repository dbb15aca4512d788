// The components that hold what a fighter means to do.
#ifndef KIRIMAI_GAME_COMPONENTS_CONTROL_H
#define KIRIMAI_GAME_COMPONENTS_CONTROL_H

#include "base/scalar.h"
#include "base/vec.h"
#include "ecs/entity.h"
#include "game/rules.h"
#include "input/buttons.h"

// The buttons of the seat that steers the entity. An entity with an Input is a hero.
typedef struct {
    int seat;
    Buttons buttons;
    int attack_wish, dash_wish, guard_wish; // ticks for which a press still counts
} Input;

// A hero's place in its chain of swings.
typedef struct {
    int next_step, ticks_left;
    bool started; // a swing began on this tick
} Combo;

// Whether a hero may dash.
typedef struct {
    int cooldown; // until it has all its dashes back
    bool started; // a dash began on this tick
} Dash;

// The enemy that a fighter has chosen to go after.
typedef struct {
    Vec position; // the fighter's own, when it has no target
    Entity entity;
    float pace; // multiplies the actor's speed
    uint16_t ticks_to_rethink;
} MoveTarget;

// A chaser's way to its target on a stage.
typedef struct {
    Vec waypoint;
    bool is_straight; // it can walk straight there, and needs no waypoint
    bool in_sight;    // no wall is between them
} Route;

// When a fighter that no seat steers attacks, and with what.
typedef struct {
    float patience; // multiplies the actor's cooldown
    uint16_t ticks_left;
    unsigned next_attack : 5; // a place in a list. The two share a word, as a battle has many
    unsigned chosen : 11;     // the animation to start on this tick, or NONE
} Tactic;

enum { NO_SEAT = -1 };

// An enemy's place in the queue for a hero's attack tokens.
typedef struct {
    uint32_t ticks_waited; // since its last turn
    int ticks_idle;        // with a token, and without using it
    int seat;              // of that hero, or NO_SEAT while its target is none
    bool is_ready;         // it could use a token now
    bool is_attacking;     // its animation has blows still to come
    bool has_token;
    bool stands_off; // it circles at a distance, and leaves the hero to others
} Claim;

// How far from a hero's centre its own is, while it waits for its turn.
static inline float waiting_distance(const ActorRules *actor, const GameRules *rules) {
    return actor->body.radius + rules->wait_distance;
}

// How many dashes the hero could make in a row now.
static inline int dashes_ready(const Dash *dash, const ActorRules *actor) {
    const int each = int_max(actor->dash.cooldown, 1);
    return actor->dash.animation == NONE
               ? 0
               : int_max(actor->dash.charges - (dash->cooldown + each - 1) / each, 0);
}

// The usual wait between two attacks. It leaves room in `ticks_left` for a longer one.
static inline int tactic_cooldown(const Tactic *tactic, const ActorRules *actor) {
    return int_min(float_round((float)actor->attack.cooldown * tactic->patience), UINT16_MAX / 2);
}

static inline bool target_is_found(const MoveTarget *target) {
    return !entity_is(target->entity, NO_ENTITY);
}

static inline bool target_was_just_chosen(const MoveTarget *target, const ActorRules *actor) {
    return target->ticks_to_rethink + 1 == actor->target.rethink;
}

// Each axis is -1, 0 or 1. Right beats left, and down beats up.
static inline Vec input_walk(const Input *input) {
    const Buttons held = input->buttons;
    return vec(held & BUTTON_RIGHT  ? 1.0F
               : held & BUTTON_LEFT ? -1.0F
                                    : 0.0F,
               held & BUTTON_DOWN ? 1.0F
               : held & BUTTON_UP ? -1.0F
                                  : 0.0F);
}

#endif
