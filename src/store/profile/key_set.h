// A set of 64-bit keys that are already hashes.
#ifndef KIRIMAI_STORE_PROFILE_KEY_SET_H
#define KIRIMAI_STORE_PROFILE_KEY_SET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// All zeros is an empty set.
typedef struct {
    uint64_t *slots; // 0 where free
    size_t count, capacity;
    bool failed; // for lack of memory; it stays set
} KeySet;

bool key_set_has(const KeySet *set, uint64_t key);
// Returns whether the key is new.
bool key_set_add(KeySet *set, uint64_t key);
void key_set_fini(KeySet *set);

#endif
