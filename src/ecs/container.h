// A container holds one type of component: an array by entity index, and a bit for each slot that
// says whether it is in use. All containers are in the same order whatever has been born or has
// died, so a join walks its arrays side by side.
#ifndef KIRIMAI_ECS_CONTAINER_H
#define KIRIMAI_ECS_CONTAINER_H

#include "ecs/entity.h"

enum { SLOTS_PER_WORD = 64 };

// The part that is the same for every type. Only ecs/ looks inside.
typedef struct {
    const Entities *entities;
    void *items;
    size_t item_size;
    uint64_t *used;
    size_t words; // of `used`
    size_t span;  // the words past these are zero. It is 0 when the container is empty
    size_t count;
    bool failed; // it once found no memory
} Container;

void container_init(Container *container, const Entities *entities, size_t item_size);
void container_fini(Container *container);
bool container_reserve(Container *container, size_t slots);
// Marks the entity's slot as in use. False for a stale handle, or when memory runs out.
bool container_claim(Container *container, Entity entity);
// Adds the entity's component or replaces it, for a caller that does not know its type.
void container_put(Container *container, Entity entity, const void *item);
void container_remove(Container *container, Entity entity);
void container_clear(Container *container);
// `to` is all zeros or a container of the same type, and then belongs to `entities`.
void container_copy(Container *to, const Container *from, const Entities *entities);

static inline bool container_has(const Container *container, Entity entity) {
    const size_t word = entity.index / SLOTS_PER_WORD;
    return word < container->span &&
           (container->used[word] >> (entity.index % SLOTS_PER_WORD) & 1) &&
           entities_hold(container->entities, entity);
}

// Defines a typed container. For Positions, `positions` and Position, that is:
//
//   positions_at     reads a component that is known to be there, as inside a join
//   positions_edit   the same, to write it; a const container cannot be passed
//   positions_find   reads a component, or gives NULL
//   positions_has, positions_count, positions_add
#define CONTAINER_TYPE(Plural, plural, Type)                                                       \
    typedef struct {                                                                               \
        Container base;                                                                            \
    } Plural;                                                                                      \
    static inline const Type *plural##_at(const Plural *self, Entity entity) {                     \
        return (const Type *)self->base.items + entity.index;                                      \
    }                                                                                              \
    static inline Type *plural##_edit(Plural *self, Entity entity) {                               \
        return (Type *)self->base.items + entity.index;                                            \
    }                                                                                              \
    static inline bool plural##_has(const Plural *self, Entity entity) {                           \
        return container_has(&self->base, entity);                                                 \
    }                                                                                              \
    static inline size_t plural##_count(const Plural *self) {                                      \
        return self->base.count;                                                                   \
    }                                                                                              \
    static inline const Type *plural##_find(const Plural *self, Entity entity) {                   \
        return plural##_has(self, entity) ? plural##_at(self, entity) : NULL;                      \
    }                                                                                              \
    static inline void plural##_add(Plural *self, Entity entity, Type value) {                     \
        if (container_claim(&self->base, entity))                                                  \
            *plural##_edit(self, entity) = value;                                                  \
    }

#endif
