#include "game/world.h"

#define DESCRIBE_CONTAINER(Plural, plural, Type) {offsetof(World, plural.base), sizeof(Type)},
static const struct {
    size_t offset, item_size;
} containers[COMPONENT_COUNT] = {COMPONENT_TYPES(DESCRIBE_CONTAINER)};

static Container *container_to_edit(World *world, ComponentId id) {
    return (Container *)(void *)((char *)world + containers[id].offset);
}

static const Container *container_to_read(const World *world, ComponentId id) {
    return (const Container *)(const void *)((const char *)world + containers[id].offset);
}

bool world_init(World *world, const Rules *rules) {
    *world = (World){.rules = rules, .poses = pose_book_new(rules)};
    for (ComponentId id = 0; id < COMPONENT_COUNT; id++)
        container_init(container_to_edit(world, id), &world->entities, containers[id].item_size);
    return world->poses != NULL;
}

void world_fini(World *world) {
    for (ComponentId id = 0; id < COMPONENT_COUNT; id++)
        container_fini(container_to_edit(world, id));
#define FINI_LIST(Plural, plural) plural##_fini(&world->plural);
    WORLD_LISTS(FINI_LIST)
    entities_fini(&world->entities);
    grid_fini(&world->body_grid);
    grid_fini(&world->beacon_grid);
    grid_fini(&world->obstacle_grid);
    crowd_fini(&world->crowd);
    variants_clear(&world->variants);
    pose_book_release(world->poses);
    world->poses = NULL;
}

// These are generous guesses. A fight that outgrows one only allocates again.
bool world_reserve(World *world, size_t fighters) {
    enum { SPARE = 48 };
    const size_t entities = fighters + fighters / 4 + SPARE, events = fighters / 16 + SPARE;
    for (ComponentId id = 0; id < COMPONENT_COUNT; id++)
        if ((id != COMPONENT_StatusSets || world->rules->status_count > 0) &&
            (id != COMPONENT_Postures || world->rules->derived.postures) &&
            (id != COMPONENT_Claims || world->rules->game.tokens > 0) &&
            !container_reserve(container_to_edit(world, id), entities))
            return false;
#define RESERVE_LIST(Plural, plural) &&plural##_reserve(&world->plural, events)
    return entities_reserve(&world->entities, entities) &&
           grid_reserve(&world->body_grid, entities) && crowd_reserve(&world->crowd, entities) &&
           hit_cooldowns_reserve(&world->hit_cooldowns, 4 * events) WORLD_LISTS(RESERVE_LIST);
}

bool world_ran_out_of_memory(const World *world) {
#define CONTAINER_FAILED(Plural, plural, Type) | world->plural.base.failed
#define LIST_FAILED(Plural, plural) | world->plural.failed
    return (world->variants.failed COMPONENT_TYPES(CONTAINER_FAILED) WORLD_LISTS(LIST_FAILED)) ||
           world->entities.generations.failed || world->entities.vacant.failed ||
           grid_failed(&world->body_grid) || grid_failed(&world->beacon_grid) ||
           grid_failed(&world->obstacle_grid) || world->crowd.failed;
}

const char *world_passed_limit(const World *world) {
    const size_t entities = entities_count(&world->entities);
    if (world->variants.failed && world->variants.count == MAX_VARIANTS)
        return "actors have had too many mixtures of statuses and upgrades";
    if (world->work.steps_left < 0)
        return "too many bodies overlap, search or hit at once";
    if (births_are_full(&world->births))
        return "too many entities are born at once";
    if (world->trigger_effects.count > MAX_QUEUED || world->changes.count > MAX_QUEUED)
        return "too many triggers fire or statuses change at once";
    if (world->hit_cooldowns.count > MAX_HIT_COOLDOWNS)
        return "too many hits wait to be repeated";
    if (entities >= MAX_ENTITIES || (world->ground.stage && entities > MAX_ENTITIES_ON_A_STAGE))
        return "too many entities are alive";
    return NULL;
}

// Plain members are copied by assignment. Then `to` gets its own memory back, and that is filled.
bool world_copy(World *to, const World *from) {
    const World old = *to;
    *to = *from;
    to->poses = pose_book_share(from->poses);
    pose_book_release(old.poses);
    to->variants = old.variants;
    variants_copy(&to->variants, &from->variants);
    to->body_grid = old.body_grid;
    to->beacon_grid = old.beacon_grid;
    to->obstacle_grid = old.obstacle_grid;
    to->crowd = old.crowd;
    to->entities = old.entities;
    entities_copy(&to->entities, &from->entities);
    for (ComponentId id = 0; id < COMPONENT_COUNT; id++) {
        *container_to_edit(to, id) = *container_to_read(&old, id);
        container_copy(container_to_edit(to, id), container_to_read(from, id), &to->entities);
    }
#define COPY_LIST(Plural, plural)                                                                  \
    to->plural = old.plural;                                                                       \
    plural##_copy(&to->plural, &from->plural);
    WORLD_LISTS(COPY_LIST)
    return !world_ran_out_of_memory(to);
}

void world_clear(World *world) {
    for (ComponentId id = 0; id < COMPONENT_COUNT; id++)
        container_clear(container_to_edit(world, id));
    const size_t events = world->game_events.count;
#define CLEAR_LIST(Plural, plural) world->plural.count = 0;
    WORLD_LISTS(CLEAR_LIST)
    world->game_events.count = events;
    world->work = (Work){MAX_STEPS};
    world->disarmed = 0;
    world->respite = (Respite){0};
    entities_clear(&world->entities);
}

void world_destroy(World *world, Entity entity) {
    for (ComponentId id = 0; id < COMPONENT_COUNT; id++)
        container_remove(container_to_edit(world, id), entity);
    entities_destroy(&world->entities, entity);
}

void world_apply_change(World *world, const Change *change) {
    Container *container = container_to_edit(world, change->component);
    if (change->kind == CHANGE_ADD)
        container_put(container, change->entity, &change->value);
    else
        container_remove(container, change->entity);
}
