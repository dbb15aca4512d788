// Makes entities: the one place that decides which components each thing has. It must not be
// called while a system runs; systems queue a Birth.
#ifndef KIRIMAI_GAME_SPAWN_H
#define KIRIMAI_GAME_SPAWN_H

#include "game/world.h"

// Each gives NO_ENTITY when the world is full or memory runs out.
Entity spawn_hero(World *world, int seat, Position position, Direction direction);
Entity spawn_obstacle(World *world, Circle circle);
Entity spawn_birth(World *world, const Birth *birth);

// The most health that the hero has at this difficulty, with these upgrades.
int hero_most_health(const ActorRules *hero, const DifficultyRules *difficulty);

#endif
