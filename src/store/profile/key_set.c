#include "store/profile/key_set.h"

#include <stdlib.h>

// Where the key is, or else belongs. Its lowest bit is set, so that none is 0.
static uint64_t *slot_of(const KeySet *set, uint64_t key) {
    size_t place = (size_t)(key >> 1) & (set->capacity - 1);
    while (set->slots[place] && set->slots[place] != (key | 1))
        place = (place + 1) & (set->capacity - 1);
    return &set->slots[place];
}

static bool grow(KeySet *set) {
    KeySet larger = *set;
    larger.capacity = set->capacity ? 2 * set->capacity : 64;
    larger.slots = calloc(larger.capacity, sizeof *larger.slots);
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < set->capacity; i++)
        if (set->slots[i])
            *slot_of(&larger, set->slots[i]) = set->slots[i];
    free(set->slots);
    *set = larger;
    return true;
}

bool key_set_has(const KeySet *set, uint64_t key) {
    return set->count > 0 && *slot_of(set, key);
}

bool key_set_add(KeySet *set, uint64_t key) {
    if (key_set_has(set, key))
        return false;
    if (2 * set->count >= set->capacity && !grow(set)) {
        set->failed = true;
        return true;
    }
    *slot_of(set, key) = key | 1;
    set->count++;
    return true;
}

void key_set_fini(KeySet *set) {
    free(set->slots);
    *set = (KeySet){0};
}
