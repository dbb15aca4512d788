// The random numbers of a game. Each is a hash, so there is no generator for a system to write.
#ifndef KIRIMAI_GAME_RESOURCES_DICE_H
#define KIRIMAI_GAME_RESOURCES_DICE_H

#include "base/random.h"
#include "ecs/entity.h"

// All that a random number depends on, beside its purpose.
typedef struct {
    uint64_t key;          // of the seed and the wave
    uint32_t tick;         // within the wave
    uint32_t first_entity; // the first generation of the wave, after the heroes
} Dice;

// What a number is rolled for. A recording depends on these values: add new ones at the end.
typedef enum {
    ROLL_GROUP_PLACE,
    ROLL_GROUP_ORDER,
    ROLL_PILLAR,
    ROLL_ARRIVAL,
    ROLL_UPGRADE,
    ROLL_COOLDOWN,
    ROLL_TEMPER,
    ROLL_UNSTACK,
    ROLL_STAGE,
    ROLL_LEADER,
    ROLL_CAST,
    ROLL_ENEMY,
    ROLL_ELITE,
    ROLL_DOOR,
    ROLL_TRIGGER,
    ROLL_PRIZE,
    ROLL_SQUAD,
    ROLL_ROOM,
    ROLL_GROUND,
    ROLL_SPREAD,
} RollPurpose;

// For what belongs to the seed and the wave, however long the fight takes.
static inline Dice dice_of_wave(uint32_t seed, int wave) {
    return (Dice){.key = hash_mix(hash_mix(0, seed), (uint64_t)wave)};
}

static inline uint64_t dice_roll(const Dice *dice, RollPurpose purpose, uint64_t number) {
    return hash_mix(hash_mix(dice->key, (uint64_t)purpose << 32 | dice->tick), number);
}

// The same on every tick of the wave.
static inline uint64_t dice_roll_timeless(const Dice *dice, RollPurpose purpose, uint64_t number) {
    return dice_roll(&(Dice){.key = dice->key}, purpose, number);
}

// Entities count from 1 within the wave. A hero's generation is its seat, and is shifted clear of
// those counts.
static inline uint64_t dice_roll_for(const Dice *dice, RollPurpose purpose, Entity entity) {
    const bool is_of_this_wave = entity.generation >= dice->first_entity;
    return dice_roll(dice, purpose,
                     is_of_this_wave ? entity.generation - dice->first_entity + 1
                                     : (uint64_t)entity.generation << 32);
}

// For a section of the rules, which has the same name wherever it stands among the others.
static inline uint64_t dice_mix_name(uint64_t roll, const char *name) {
    for (; *name; name++)
        roll = hash_mix(roll, (unsigned char)*name);
    return roll;
}

#endif
