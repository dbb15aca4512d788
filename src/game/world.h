// The World holds every container and resource. The tick hands them out; no system sees the World.
#ifndef KIRIMAI_GAME_WORLD_H
#define KIRIMAI_GAME_WORLD_H

#include "game/events.h"
#include "game/resources.h"
#include "game/space/grid.h"

// Its containers point at its Entities, so a World stays where it was initialized.
typedef struct {
    Entities entities;
#define DECLARE_CONTAINER(Plural, plural, Type) Plural plural;
    COMPONENT_TYPES(DECLARE_CONTAINER)
#undef DECLARE_CONTAINER

    // Fixed for the length of a wave
    const Rules *rules;
    PoseBook poses;
    Ground ground;
    ActorRules hero; // with its upgrades
    Loadout loadout;
    DifficultyRules difficulty; // the difficulty, made steeper by endless play
    Census census_at_start;

    Dice dice;
    Grid body_grid, beacon_grid, obstacle_grid;
    Hits hits;
    HitCooldowns hit_cooldowns;
    Deaths deaths;
    Births births;
    Census census;
    Wave wave;
    Score score;
    Verdict verdict;
} World;

// The rules must outlive it. Call world_fini even if this fails, which is for lack of memory.
bool world_init(World *world, const Rules *rules);
void world_fini(World *world);
// Makes room for a fight of this size, so that its ticks allocate nothing.
bool world_reserve(World *world, size_t fighters);
bool world_ran_out_of_memory(const World *world);

// Removes every entity and forgets the last tick.
void world_clear(World *world);
void world_destroy(World *world, Entity entity);

#endif
