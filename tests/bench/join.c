#include "bench/bench.h"
#include "game/systems.h"

enum { ENTITIES = 100000, ROUNDS = 40, PASSES = 25 };

__attribute__((noinline)) static void plain_loop(Position *positions, const Velocity *velocities,
                                                 size_t count) {
    for (size_t i = 0; i < count; i++)
        positions[i] = vec_add(positions[i], velocities[i]);
}

// Twenty times, a random third die and as many are born. A fifth more than needed are born at first
// and die last, which leaves holes all through the containers.
static void churn(World *world) {
    uint64_t rolls = 0;
    for (int round = 0; round <= 20; round++) {
        while (entities_count(&world->entities) < ENTITIES + ENTITIES / 5) {
            const Entity entity = entities_create(&world->entities);
            positions_add(&world->positions, entity, vec(0, 0));
            velocities_add(&world->velocities, entity, vec(1, 1));
        }
        const Numbers *slots = &world->entities.generations;
        while (entities_count(&world->entities) > (round < 20 ? ENTITIES * 4 / 5 : ENTITIES)) {
            const uint32_t index = random_below(hash_mix(0, rolls++), (uint32_t)slots->count);
            if (slots->items[index] != NO_ENTITY.generation)
                world_destroy(world, (Entity){index, slots->items[index]});
        }
    }
}

double join_ratio(void) {
    static const Rules no_rules;
    static World world;
    static Position positions[ENTITIES];
    static Velocity velocities[ENTITIES];
    // Read at run time, as the join's is, so that the compiler knows no more about either loop.
    const volatile size_t count = ENTITIES;
    if (!world_init(&world, &no_rules))
        abort();
    churn(&world);
    for (size_t i = 0; i < ENTITIES; i++)
        velocities[i] = vec(1, 1);

    double best_join = 1e9, best_plain = 1e9;
    for (int round = 0; round < ROUNDS; round++) {
        const double start = seconds_now();
        for (int pass = 0; pass < PASSES; pass++)
            position_from_velocity(&world.positions, &world.velocities);
        const double middle = seconds_now();
        for (int pass = 0; pass < PASSES; pass++)
            plain_loop(positions, velocities, count);
        best_join = fmin(best_join, middle - start);
        best_plain = fmin(best_plain, seconds_now() - middle);
    }
    JOIN (entity, &world.positions)
        if (positions_at(&world.positions, entity)->x != positions[ENTITIES - 1].x)
            abort();
    world_fini(&world);
    return best_join / best_plain;
}
