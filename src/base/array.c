#include "base/array.h"

#include <stdint.h>
#include <string.h>

void *array_grow(void *items, size_t *capacity, size_t wanted, size_t item_size) {
    // Doubling keeps pushes cheap; a single large request gets just what it asks for.
    const size_t doubled = *capacity < 8 ? 16 : *capacity * 2;
    const size_t count = wanted > doubled ? wanted : doubled;
    void *grown = count > SIZE_MAX / 2 / item_size ? NULL : realloc(items, count * item_size);
    if (!grown)
        return items;
    *capacity = count;
    return grown;
}

static void swap(char *a, char *b, size_t size) {
    char spare[64];
    for (size_t done = 0; done < size; done += sizeof spare) {
        const size_t step = size - done < sizeof spare ? size - done : sizeof spare;
        memcpy(spare, a + done, step);
        memcpy(a + done, b + done, step);
        memcpy(b + done, spare, step);
    }
}

static void sift_down(char *heap, size_t parent, size_t count, size_t size,
                      ArrayOrder comes_before) {
    for (size_t child = 2 * parent + 1; child < count; parent = child, child = 2 * parent + 1) {
        if (child + 1 < count && comes_before(heap + child * size, heap + (child + 1) * size))
            child++;
        if (!comes_before(heap + parent * size, heap + child * size))
            return;
        swap(heap + parent * size, heap + child * size, size);
    }
}

void array_sort(void *items, size_t count, size_t item_size, ArrayOrder comes_before) {
    char *heap = items;
    for (size_t parent = count / 2; parent-- > 0;)
        sift_down(heap, parent, count, item_size, comes_before);
    for (; count > 1; count--) {
        swap(heap, heap + (count - 1) * item_size, item_size);
        sift_down(heap, 0, count - 1, item_size, comes_before);
    }
}
