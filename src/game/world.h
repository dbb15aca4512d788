// The World holds every container and resource. The tick hands them out; no system sees the World.
#ifndef KIRIMAI_GAME_WORLD_H
#define KIRIMAI_GAME_WORLD_H

#include "game/resources.h"
#include "game/rules/variants.h"
#include "game/space/crowding.h"
#include "game/space/grid.h"

// The resources that are arrays. Their clean-up and copying follow from this list.
#define WORLD_LISTS(X)                                                                             \
    X(Hits, hits)                                                                                  \
    X(Clashes, clashes)                                                                            \
    X(HitCooldowns, hit_cooldowns)                                                                 \
    X(GameEvents, game_events)                                                                     \
    X(TriggerEffects, trigger_effects)                                                             \
    X(Deaths, deaths)                                                                              \
    X(Births, births)                                                                              \
    X(Changes, changes)

// All the state of one wave. Its containers point at its Entities, so use world_copy to copy or
// move it. All zeros is safe to pass to world_fini, and to copy into.
typedef struct {
    Entities entities;
#define DECLARE_CONTAINER(Plural, plural, Type) Plural plural;
    COMPONENT_TYPES(DECLARE_CONTAINER)
#define DECLARE_LIST(Plural, plural) Plural plural;
    WORLD_LISTS(DECLARE_LIST)
    Grid body_grid, beacon_grid, obstacle_grid; // each tick fills them before it reads them
    Crowd crowd;                                // and this too

    // Fixed for the length of a wave
    const Rules *rules;
    Revision revision;
    PoseBook *poses;
    Ground ground;
    Seats seats;
    DifficultyRules difficulty; // made steeper by endless play
    Census census_at_start;

    // Changed by the tick
    Variants variants;
    Dice dice;
    Work work;
    Census census;
    Disarmed disarmed;
    Forecast forecast;
    Respite respite;
    Wave wave;
    Loadout loadouts[MAX_SEATS];
    Score scores[MAX_SEATS];
    Verdict verdict;
} World;

// The rules must outlive it. Call world_fini even if this fails, which is for lack of memory.
bool world_init(World *world, const Rules *rules);
void world_fini(World *world);
// Makes room for a fight of this size, so that its ticks allocate nothing.
bool world_reserve(World *world, size_t fighters);
bool world_ran_out_of_memory(const World *world);
// The copy plays on exactly as the original would. It uses again what memory `to` has, and fails
// only for lack of more.
bool world_copy(World *to, const World *from);

// Names the limit of work.h that the last tick went past, or gives NULL.
const char *world_passed_limit(const World *world);

// Removes every entity, and forgets all of the last tick but its events.
void world_clear(World *world);
void world_destroy(World *world, Entity entity);
// Adds or removes a component. A sync is for sync_components.h.
void world_apply_change(World *world, const Change *change);

// A seat's upgrades, with the one that it has just taken, which acts only from the next wave on.
static inline Loadout world_build(const World *world, int seat) {
    return wave_loadout_after(&world->wave, seat, world->loadouts, world->rules);
}

// The hero of a seat, with its upgrades.
static inline const ActorRules *world_hero_rules(const World *world, int seat) {
    return actor_of(&world->kinds, world->seats.heroes[seat]);
}

#endif
