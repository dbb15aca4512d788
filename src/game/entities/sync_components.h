// Gives an actor the components that its keys call for: at birth, and again whenever an upgrade, a
// status or a fall changes what it should have. It must not be called while a system runs.
#ifndef KIRIMAI_GAME_ENTITIES_SYNC_COMPONENTS_H
#define KIRIMAI_GAME_ENTITIES_SYNC_COMPONENTS_H

#include "game/world.h"

// The entity has its Position, Direction and Team, a hero its Input, and a shot its Shot.
void sync_components_at_birth(World *world, Entity entity, const ActorRules *base,
                              StatusMask statuses);
// What it has already keeps its state. Does nothing to an entity that has died.
void sync_components(World *world, Entity entity);

// The hero of a seat with this loadout, and no status.
VariantKey hero_variant(const Rules *rules, int weapon, const Loadout *loadout);
int hero_most_health(const ActorRules *hero, const DifficultyRules *difficulty);

#endif
