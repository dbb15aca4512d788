// Arithmetic on four numbers at once, for the grid and the crowd. These are the vector types of gcc
// and clang, which take the usual operators and compile for any processor. Each lane rounds as a
// float does, so every machine gets the same bits. A comparison gives a mask: all ones, or zero.
#ifndef KIRIMAI_GAME_SPACE_LANES_H
#define KIRIMAI_GAME_SPACE_LANES_H

#include <stdint.h>
#include <string.h>

#include "base/geometry.h"

enum { LANES = 4 };

// Four floats.
typedef float Float4 __attribute__((vector_size(LANES * sizeof(float))));
// Four integers, or four masks.
typedef int32_t Int4 __attribute__((vector_size(LANES * sizeof(int32_t))));

// A call would cost more than any of the functions that are marked so.
#define LANES_INLINE __attribute__((always_inline)) static inline

LANES_INLINE Float4 float4_load(const void *from) {
    Float4 four;
    memcpy(&four, from, sizeof four);
    return four;
}

LANES_INLINE void int4_store(void *to, Int4 four) {
    memcpy(to, &four, sizeof four);
}

// Keeps the lanes in which the mask is set, and makes the others zero.
LANES_INLINE Float4 float4_where(Int4 mask, Float4 four) {
    return (Float4)((Int4)four & mask);
}

LANES_INLINE Float4 float4_abs(Float4 four) {
    return (Float4)((Int4)four & INT32_MAX);
}

// Each must fit in an int.
LANES_INLINE Int4 float4_truncate(Float4 four) {
    return __builtin_convertvector(four, Int4);
}

#ifdef __clang__
#define SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (Int4){__VA_ARGS__})
#endif

// Takes four records of four numbers, and gives the first number of each, the second, and so on.
LANES_INLINE void float4_transpose(Float4 *a, Float4 *b, Float4 *c, Float4 *d) {
    const Float4 ab_low = SHUFFLE(*a, *b, 0, 4, 1, 5), ab_high = SHUFFLE(*a, *b, 2, 6, 3, 7);
    const Float4 cd_low = SHUFFLE(*c, *d, 0, 4, 1, 5), cd_high = SHUFFLE(*c, *d, 2, 6, 3, 7);
    *a = SHUFFLE(ab_low, cd_low, 0, 1, 4, 5);
    *b = SHUFFLE(ab_low, cd_low, 2, 3, 6, 7);
    *c = SHUFFLE(ab_high, cd_high, 0, 1, 4, 5);
    *d = SHUFFLE(ab_high, cd_high, 2, 3, 6, 7);
}

// These two have no operator. x86 has an instruction for each, and others take the portable path.
LANES_INLINE Float4 float4_sqrt_portably(Float4 four) {
    return (Float4){sqrtf(four[0]), sqrtf(four[1]), sqrtf(four[2]), sqrtf(four[3])};
}

// A bit for each lane of the mask.
LANES_INLINE unsigned mask_bits_portably(Int4 mask) {
    const Int4 bits = mask & (Int4){1, 2, 4, 8};
    return (unsigned)(bits[0] | bits[1] | bits[2] | bits[3]);
}

#ifdef __SSE2__
#define float4_sqrt(four) __builtin_ia32_sqrtps(four)
#define mask_bits(mask) ((unsigned)__builtin_ia32_movmskps((Float4)(mask)))
#else
#define float4_sqrt float4_sqrt_portably
#define mask_bits mask_bits_portably
#endif

// Circles with an array for each number, so that one load fetches it for four of them.
typedef struct {
    const float *xs, *ys, *radii;
} CircleArrays;

// A bit for each of the four circles from `first` on that overlaps `circle`.
LANES_INLINE unsigned lanes_overlap(CircleArrays circles, size_t first, Circle circle) {
    const Float4 x = float4_load(circles.xs + first) - circle.centre.x;
    const Float4 y = float4_load(circles.ys + first) - circle.centre.y;
    const Float4 reach = float4_load(circles.radii + first) + circle.radius;
    return mask_bits(x * x + y * y < reach * reach);
}

// The lowest `count` bits, but no more than `most`.
LANES_INLINE unsigned lowest_bits(uint32_t count, uint32_t most) {
    return (1U << (count < most ? count : most)) - 1;
}

// Writes `first` plus the number of each of the four bits that is set, and returns how many are.
// Whether a body overlaps is a coin toss, and a branch on it would be mispredicted half the time.
// So this always writes four numbers, and only the count depends on the bits.
LANES_INLINE size_t lanes_list(uint32_t *list, uint32_t first, unsigned bits) {
    static const Int4 set_bits[1 << LANES] = {
        {0}, {0},    {1},    {0, 1},    {2},    {0, 2},    {1, 2},    {0, 1, 2},
        {3}, {0, 3}, {1, 3}, {0, 1, 3}, {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
    const uint64_t counts = 0x4332322132212110; // a digit for each of those
    int4_store(list, set_bits[bits] + (int32_t)first);
    return counts >> 4 * bits & 15;
}

#endif
