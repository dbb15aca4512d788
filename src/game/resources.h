// State that belongs to the whole game and to no entity. Like a component type, each is written
// by systems of its own.
#ifndef KIRIMAI_GAME_RESOURCES_H
#define KIRIMAI_GAME_RESOURCES_H

#include "base/random.h"
#include "game/components.h"

typedef struct {
    Box box;
    bool walled;
} Ground;

// The nearest centre at which the circle is inside the walls.
static inline Vec ground_nearest(const Ground *ground, Circle circle) {
    return ground->walled ? box_nearest(box_shrunk(ground->box, circle.radius), circle.centre)
                          : circle.centre;
}

// A box of this size around `centre`, moved or cut so as not to reach past the walls.
static inline Box ground_window(const Ground *ground, Vec centre, Vec size) {
    Vec half = vec_scale(size, 0.5F);
    if (ground->walled) {
        half = box_nearest((Box){vec(0, 0), vec_scale(ground->box.most, 0.5F)}, half);
        centre = box_nearest((Box){half, vec_sub(ground->box.most, half)}, centre);
    }
    return (Box){vec_sub(centre, half), vec_add(centre, half)};
}

// What a player sees when looking at `centre`.
static inline Box ground_view(const Ground *ground, Vec centre, const GameRules *rules) {
    return ground_window(ground, centre, vec(rules->view_width, rules->view_height));
}

// All that a random number depends on, beside its purpose.
typedef struct {
    uint64_t key;          // of the seed and the wave
    uint32_t tick;         // within the wave
    uint32_t first_entity; // the first generation of the wave, after the hero
} Dice;

// A recording depends on these values: add new ones at the end.
typedef enum {
    ROLL_GROUP_PLACE,
    ROLL_GROUP_ORDER,
    ROLL_PILLAR,
    ROLL_ARRIVAL,
    ROLL_UPGRADE,
    ROLL_COOLDOWN,
    ROLL_TEMPER,
    ROLL_UNSTACK,
} RollPurpose;

static inline uint64_t dice_roll(const Dice *dice, RollPurpose purpose, uint64_t number) {
    return hash_mix(hash_mix(dice->key, (uint64_t)purpose << 32 | dice->tick), number);
}

static inline uint64_t dice_roll_for(const Dice *dice, RollPurpose purpose, Entity entity) {
    const bool is_of_this_wave = entity.generation >= dice->first_entity;
    return dice_roll(dice, purpose,
                     is_of_this_wave ? entity.generation - dice->first_entity + 1 : 0);
}

// Who is alive. "Friends" are on the hero's team.
typedef struct {
    int heroes, friends, enemies;
    int friendly_captains, enemy_captains;
    int enemies_pending;
} Census;

typedef enum {
    PHASE_NO_WAVES,
    PHASE_FIGHT,
    PHASE_CHOICE, // pick-ups lie on the floor
    PHASE_OVER,
} Phase;

typedef struct {
    int number; // from 1, or 0 in a game without waves
    const WaveRules *rules;
    Phase phase;
    int phase_ticks;
    int total, at_once, scale;
    int arrived, arriving; // before this tick, and on it
    int ticks_to_arrival;
    int prize; // what the hero took, once it is over
} Wave;

static inline bool wave_was_just_cleared(const Wave *wave) {
    return wave->phase == PHASE_CHOICE && wave->phase_ticks == 0;
}

typedef struct {
    int64_t points;
    int streak, kills;
} Score;

static inline int score_multiplier(const Score *score, const GameRules *rules) {
    if (rules->streak_step == 0)
        return 1;
    return int_min(1 + score->streak / rules->streak_step, rules->streak_most);
}

typedef enum { OUTCOME_RUNNING, OUTCOME_WON, OUTCOME_LOST } Outcome;

typedef struct {
    Outcome outcome;
    const ActorRules *killer; // of the hero, or NULL
} Verdict;

// The upgrades taken: how often each, by its place in the Rules.
typedef struct {
    uint8_t times[MAX_UPGRADES];
} Loadout;

#endif
