// Typed arrays that grow. All zeros is an empty array.
#ifndef KIRIMAI_BASE_ARRAY_H
#define KIRIMAI_BASE_ARRAY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// Returns the items, moved to a block of at least `wanted`. Out of memory, it leaves them and
// *capacity as they were.
void *array_grow(void *items, size_t *capacity, size_t wanted, size_t item_size);

// Whether the first item belongs before the second.
typedef bool (*ArrayOrder)(const void *earlier, const void *later);
// An insertion sort for a short list and a heap sort for a long one, because qsort allocates. Items
// that tie end in no set order.
void array_sort(void *items, size_t count, size_t item_size, ArrayOrder comes_before);

// Not every array needs all of its functions.
#define ARRAY_FUNCTION __attribute__((unused)) static inline

// A push that finds no memory sets `failed`, which stays set: many pushes need only one check.
#define ARRAY_TYPE(Array, array, Item)                                                             \
    typedef struct {                                                                               \
        Item *items;                                                                               \
        size_t count, capacity;                                                                    \
        bool failed;                                                                               \
    } Array;                                                                                       \
    ARRAY_FUNCTION bool array##_reserve(Array *self, size_t wanted) {                              \
        if (wanted > self->capacity)                                                               \
            self->items = array_grow(self->items, &self->capacity, wanted, sizeof(Item));          \
        self->failed |= wanted > self->capacity;                                                   \
        return wanted <= self->capacity;                                                           \
    }                                                                                              \
    ARRAY_FUNCTION void array##_push(Array *self, Item item) {                                     \
        if (array##_reserve(self, self->count + 1))                                                \
            self->items[self->count++] = item;                                                     \
    }                                                                                              \
    ARRAY_FUNCTION void array##_copy(Array *self, const Array *other) {                            \
        self->count = array##_reserve(self, other->count) ? other->count : 0;                      \
        if (self->count > 0)                                                                       \
            memcpy(self->items, other->items, self->count * sizeof(Item));                         \
    }                                                                                              \
    ARRAY_FUNCTION void array##_sort(Array *self, ArrayOrder comes_before) {                       \
        array_sort(self->items, self->count, sizeof(Item), comes_before);                          \
    }                                                                                              \
    ARRAY_FUNCTION void array##_fini(Array *self) {                                                \
        free(self->items);                                                                         \
        *self = (Array){0};                                                                        \
    }

#endif
