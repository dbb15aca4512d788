#include "base/array.h"
#include "support/test.h"

ARRAY_TYPE(Ints, ints, int)

static bool is_less(const void *a, const void *b) {
    return *(const int *)a < *(const int *)b;
}

TEST(sorting_orders_any_array_and_loses_nothing) {
    for (int length = 0; length < 200; length++) {
        Ints ints = {0};
        int balance[21] = {0};
        for (int i = 0; i < length; i++) {
            ints_push(&ints, roll_int(0, 20));
            balance[ints.items[i]]++;
        }
        ints_sort(&ints, is_less);
        for (int i = 0; i < length; i++)
            REQUIRE(balance[ints.items[i]]-- > 0 && (i == 0 || ints.items[i - 1] <= ints.items[i]));
        ints_fini(&ints);
    }
}

static bool begins_lower(const void *earlier, const void *later) {
    return *(const uint8_t *)earlier < *(const uint8_t *)later;
}

TEST(sorting_moves_items_of_any_size_whole) {
    static const size_t sizes[] = {1, 7, 8, 19, 256, 257}, counts[] = {64, 65};
    static uint8_t items[65 * 257];
    for (size_t trial = 0; trial < 2 * COUNT_OF(sizes); trial++) {
        const size_t size = sizes[trial / 2], count = counts[trial % 2];
        for (size_t i = 0; i < count * size; i++)
            items[i] = (uint8_t)(i / size * 27 % count + i % size);
        array_sort(items, count, size, begins_lower);
        for (size_t i = 0; i < count * size; i++)
            REQUIRE(items[i] == (uint8_t)(i / size + i % size));
    }
}

TEST(an_array_that_cannot_grow_keeps_its_items_and_says_so) {
    Ints ints = {0};
    ints_push(&ints, 7);
    ck_assert(!ints_reserve(&ints, SIZE_MAX / 2));
    ck_assert(ints.failed && ints.count == 1 && ints.items[0] == 7);
    ints_fini(&ints);
}
