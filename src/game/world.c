#include "game/world.h"

bool world_init(World *world, const Rules *rules) {
    *world = (World){.rules = rules};
#define INIT(Plural, plural, Type)                                                                 \
    container_init(&world->plural.base, &world->entities, sizeof(Type));
    COMPONENT_TYPES(INIT)
    return pose_book_init(&world->poses, rules);
}

void world_fini(World *world) {
#define FINI(Plural, plural, Type) container_fini(&world->plural.base);
    COMPONENT_TYPES(FINI)
    entities_fini(&world->entities);
    pose_book_fini(&world->poses);
    grid_fini(&world->body_grid);
    grid_fini(&world->beacon_grid);
    grid_fini(&world->obstacle_grid);
    hits_fini(&world->hits);
    hit_cooldowns_fini(&world->hit_cooldowns);
    deaths_fini(&world->deaths);
    births_fini(&world->births);
}

// These are generous guesses. A fight that outgrows one only allocates again.
bool world_reserve(World *world, size_t fighters) {
    enum { SPARE = 256 };
    const size_t entities = fighters + fighters / 4 + SPARE, events = fighters / 16 + SPARE;
#define RESERVE(Plural, plural, Type) &&container_reserve(&world->plural.base, entities)
    return entities_reserve(&world->entities, entities) COMPONENT_TYPES(RESERVE) &&
           grid_reserve(&world->body_grid, entities) && hits_reserve(&world->hits, events) &&
           hit_cooldowns_reserve(&world->hit_cooldowns, 4 * events) &&
           deaths_reserve(&world->deaths, events) && births_reserve(&world->births, events);
}

bool world_ran_out_of_memory(const World *world) {
#define FAILED(Plural, plural, Type) || world->plural.base.failed
    return world->entities.generations.failed ||
           world->entities.vacant.failed COMPONENT_TYPES(FAILED) ||
           grid_failed(&world->body_grid) || grid_failed(&world->beacon_grid) ||
           grid_failed(&world->obstacle_grid) || world->hits.failed ||
           world->hit_cooldowns.failed || world->deaths.failed || world->births.failed;
}

void world_clear(World *world) {
#define CLEAR(Plural, plural, Type) container_clear(&world->plural.base);
    COMPONENT_TYPES(CLEAR)
    entities_clear(&world->entities);
    world->hits.count = world->hit_cooldowns.count = world->deaths.count = world->births.count = 0;
}

void world_destroy(World *world, Entity entity) {
#define REMOVE(Plural, plural, Type) container_remove(&world->plural.base, entity);
    COMPONENT_TYPES(REMOVE)
    entities_destroy(&world->entities, entity);
}
