// A join visits the entities that are in all of one to four containers:
//
//     JOIN (entity, positions, velocities) {
//         Position *position = positions_edit(positions, entity);
//         *position = vec_add(*position, *velocities_at(velocities, entity));
//     }
//
// It goes in the order of storage, on which no result may depend. `break` and `continue` work.
// Nothing may be added to or removed from the containers meanwhile.
#ifndef KIRIMAI_ECS_JOIN_H
#define KIRIMAI_ECS_JOIN_H

#include "ecs/container.h"

// The state of a JOIN loop.
typedef struct {
    const uint64_t *a, *b, *c, *d;
    const uint32_t *generations;
    size_t words, next_word;
    uint64_t left; // the slots of the present word that are still to visit
    uint32_t first_slot;
    bool open;
} Join;

// Without the attribute, link-time optimization makes calls of these, and a tick is a tenth slower.
#define JOIN_FUNCTION __attribute__((always_inline)) static inline

JOIN_FUNCTION size_t join_limit(size_t words, const Container *container) {
    return container->span < words ? container->span : words;
}

// A join with an empty container, as most are in any one game, ends at the first test.
JOIN_FUNCTION Join join_begin(const Container *a, const Container *b, const Container *c,
                              const Container *d) {
    const size_t words = join_limit(join_limit(join_limit(a->span, b), c), d);
    if (words == 0)
        return (Join){.open = false};
    if (!a->items || !b->items || !c->items || !d->items)
        __builtin_unreachable(); // a static analyzer cannot tell that a slot in use has memory
    return (Join){a->used, b->used,     c->used, d->used, a->entities->generations.items,
                  words,   .open = true};
}

// One AND tests 64 slots, and each lowest set bit is the next entity.
JOIN_FUNCTION bool join_next(Join *join, Entity *entity) {
    while (__builtin_expect(join->left == 0, 0)) {
        const size_t word = join->next_word++;
        if (word >= join->words)
            return false;
        join->left = join->a[word] & join->b[word] & join->c[word] & join->d[word];
        join->first_slot = (uint32_t)(word * SLOTS_PER_WORD);
    }
    const uint32_t index = join->first_slot + (uint32_t)__builtin_ctzll(join->left);
    join->left &= join->left - 1;
    *entity = (Entity){index, join->generations[index]};
    return true;
}

// A shorter list is repeated to make four, which changes nothing. A fifth would be dropped without
// a word, so it makes an array of negative size.
#define JOIN_OF(a, b, c, d, ...) join_begin(&(a)->base, &(b)->base, &(c)->base, &(d)->base)
#define JOIN_AT_MOST_FOUR(...) sizeof(char[9 - 2 * (int)COUNT_OF(((const void *[]){__VA_ARGS__}))])

#define JOIN(entity, ...)                                                                          \
    for (Join entity##_join = JOIN_OF(__VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, 0);      \
         entity##_join.open; entity##_join.open = !JOIN_AT_MOST_FOUR(__VA_ARGS__))                 \
        for (Entity entity; join_next(&entity##_join, &entity);)

#endif
