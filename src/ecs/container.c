#include "ecs/container.h"

#include <string.h>

void container_init(Container *container, const Entities *entities, size_t item_size) {
    *container = (Container){.entities = entities, .item_size = item_size};
}

void container_fini(Container *container) {
    free(container->items);
    free(container->used);
    *container = (Container){0};
}

// Items are not cleared, so the pages of a rare component are never touched and cost no memory.
bool container_reserve(Container *container, size_t slots) {
    const size_t wanted = (slots + SLOTS_PER_WORD - 1) / SLOTS_PER_WORD, had = container->words;
    if (wanted <= had)
        return true;
    // An array's least size would be a thousand slots here, in every copy of a small world.
    const size_t words = wanted > 2 * had ? wanted : 2 * had;
    void *items = realloc(container->items, words * SLOTS_PER_WORD * container->item_size);
    container->items = items ? items : container->items;
    uint64_t *used = items ? realloc(container->used, words * sizeof *used) : NULL;
    if (!used) {
        container->failed = true;
        return false;
    }
    memset(used + had, 0, (words - had) * sizeof *used);
    container->used = used;
    container->words = words;
    return true;
}

static uint64_t slot_bit(Entity entity) {
    return (uint64_t)1 << (entity.index % SLOTS_PER_WORD);
}

bool container_claim(Container *container, Entity entity) {
    if (!entities_hold(container->entities, entity) ||
        !container_reserve(container, (size_t)entity.index + 1))
        return false;
    container->count += !container_has(container, entity);
    container->used[entity.index / SLOTS_PER_WORD] |= slot_bit(entity);
    if (entity.index / SLOTS_PER_WORD >= container->span)
        container->span = entity.index / SLOTS_PER_WORD + 1;
    return true;
}

void container_put(Container *container, Entity entity, const void *item) {
    if (container_claim(container, entity))
        memcpy((char *)container->items + entity.index * container->item_size, item,
               container->item_size);
}

void container_remove(Container *container, Entity entity) {
    if (!container_has(container, entity))
        return;
    container->used[entity.index / SLOTS_PER_WORD] &= ~slot_bit(entity);
    if (--container->count == 0)
        container->span = 0;
}

void container_clear(Container *container) {
    if (container->count > 0)
        memset(container->used, 0, container->span * sizeof(uint64_t));
    container->count = container->span = 0;
}

// Only the slots up to the last one in use of each word are read, so untouched pages stay so.
void container_copy(Container *to, const Container *from, const Entities *entities) {
    const size_t slots = from->entities->generations.count;
    to->entities = entities;
    to->item_size = from->item_size;
    container_clear(to);
    if (from->count == 0 || !container_reserve(to, slots))
        return;
    for (size_t word = 0; word < from->span; word++) {
        const uint64_t used = to->used[word] = from->used[word];
        const size_t start = word * SLOTS_PER_WORD * from->item_size;
        if (used)
            memcpy((char *)to->items + start, (const char *)from->items + start,
                   (size_t)(SLOTS_PER_WORD - __builtin_clzll(used)) * from->item_size);
    }
    to->count = from->count;
    to->span = from->span;
}
