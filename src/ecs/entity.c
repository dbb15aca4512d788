#include "ecs/entity.h"

bool entities_reserve(Entities *entities, size_t count) {
    // Room for every slot to fall vacant, so that a death never needs memory.
    return numbers_reserve(&entities->generations, count) &&
           numbers_reserve(&entities->vacant, count);
}

Entity entities_create(Entities *entities) {
    uint32_t index;
    if (entities->vacant.count > 0)
        index = entities->vacant.items[--entities->vacant.count];
    else if (entities_reserve(entities, entities->generations.count + 1))
        index = (uint32_t)entities->generations.count++;
    else
        return NO_ENTITY;
    entities->generations.items[index] = entities->next_generation;
    return (Entity){index, entities->next_generation++};
}

void entities_destroy(Entities *entities, Entity entity) {
    if (!entities_hold(entities, entity))
        return;
    entities->generations.items[entity.index] = NO_ENTITY.generation;
    numbers_push(&entities->vacant, entity.index);
}

void entities_clear(Entities *entities) {
    entities->generations.count = 0;
    entities->vacant.count = 0;
    entities->next_generation = 0;
}

void entities_copy(Entities *to, const Entities *from) {
    entities_clear(to);
    if (!entities_reserve(to, from->generations.count))
        return;
    numbers_copy(&to->generations, &from->generations);
    numbers_copy(&to->vacant, &from->vacant);
    to->next_generation = from->next_generation;
}

void entities_fini(Entities *entities) {
    numbers_fini(&entities->generations);
    numbers_fini(&entities->vacant);
    *entities = (Entities){0};
}

bool entity_comes_before(const void *earlier, const void *later) {
    return entity_is_older(*(const Entity *)earlier, *(const Entity *)later);
}

int entity_compare(const void *first, const void *second) {
    return entity_comes_before(second, first) - entity_comes_before(first, second);
}
