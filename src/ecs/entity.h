// Entities: handles that say which components belong together, and hold nothing themselves.
#ifndef KIRIMAI_ECS_ENTITY_H
#define KIRIMAI_ECS_ENTITY_H

#include <stdint.h>

#include "base/array.h"

// The index is a slot in every container, and is used again after a death. The generation is
// not: it counts all births. So a stale handle finds nothing, and generations give the order of
// creation, which breaks ties wherever the order of storage must not show.
typedef struct {
    uint32_t index, generation;
} Entity;

#define NO_ENTITY ((Entity){UINT32_MAX, UINT32_MAX})

ARRAY_TYPE(EntityList, entity_list, Entity)
ARRAY_TYPE(Numbers, numbers, uint32_t)

// The entities that are alive. All zeros is an empty set.
typedef struct {
    Numbers generations; // of the entity in each slot
    Numbers vacant;      // slots to use again
    uint32_t next_generation;
} Entities;

bool entities_reserve(Entities *entities, size_t count);
// NO_ENTITY when memory runs out.
Entity entities_create(Entities *entities);
// Does nothing to a stale handle.
void entities_destroy(Entities *entities, Entity entity);
// Forgets every entity and counts from 0 again, but keeps the memory.
void entities_clear(Entities *entities);
// Out of memory, it leaves `to` empty and its arrays marked as failed.
void entities_copy(Entities *to, const Entities *from);
void entities_fini(Entities *entities);

// An ArrayOrder for an EntityList: the order of creation.
bool entity_comes_before(const void *earlier, const void *later);
// The same order, as bsearch wants it. Either may be a struct that begins with an Entity.
int entity_compare(const void *first, const void *second);

static inline bool entity_is(Entity a, Entity b) {
    return a.generation == b.generation;
}

static inline bool entity_is_older(Entity a, Entity b) {
    return a.generation < b.generation;
}

static inline bool entities_hold(const Entities *entities, Entity entity) {
    return entity.index < entities->generations.count &&
           entities->generations.items[entity.index] == entity.generation;
}

static inline size_t entities_count(const Entities *entities) {
    return entities->generations.count - entities->vacant.count;
}

#endif
