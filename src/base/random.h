// Random numbers as hashes. There is no generator to advance, so no draw disturbs another, and
// the order in which a compiler evaluates two of them cannot matter.
#ifndef KIRIMAI_BASE_RANDOM_H
#define KIRIMAI_BASE_RANDOM_H

#include <stdint.h>
#include <string.h>

#include "base/vec.h"

// Folds a value into a hash. The constants are those of SplitMix64.
static inline uint64_t hash_mix(uint64_t hash, uint64_t value) {
    uint64_t bits = (hash ^ (value * 0xD1342543DE82EF95U)) + 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

static inline uint64_t hash_mix_float(uint64_t hash, float value) {
    const float unsigned_zero = value + 0.0F;
    uint32_t bits;
    memcpy(&bits, &unsigned_zero, sizeof bits);
    return hash_mix(hash, bits);
}

// In [0, 1).
static inline float random_share(uint64_t hash) {
    return (float)(uint32_t)(hash >> 40) * (1.0F / 16777216);
}

static inline Vec random_shares(uint64_t hash) {
    return vec(random_share(hash), random_share(hash << 24));
}

// In [0, bound).
static inline uint32_t random_below(uint64_t hash, uint32_t bound) {
    return (uint32_t)(((hash >> 32) * bound) >> 32);
}

#endif
