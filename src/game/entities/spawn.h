// Makes entities. It must not be called while a system runs; systems queue a Birth.
#ifndef KIRIMAI_GAME_ENTITIES_SPAWN_H
#define KIRIMAI_GAME_ENTITIES_SPAWN_H

#include "game/world.h"

// Each gives NO_ENTITY when the world is full or memory runs out.
Entity spawn_hero(World *world, int seat, Position position, Direction direction);
Entity spawn_obstacle(World *world, Circle circle);
Entity spawn_birth(World *world, const Birth *birth);

#endif
