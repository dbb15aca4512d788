#include "base/array.h"

#include <stdint.h>
#include <string.h>

enum { MOST_INSERTED = 64, LARGEST_INSERTED = 256 };

void *array_grow(void *items, size_t *capacity, size_t wanted, size_t item_size) {
    // Doubling keeps pushes cheap; a single large request gets just what it asks for.
    const size_t doubled = *capacity < 2 ? 4 : *capacity * 2;
    const size_t count = wanted > doubled ? wanted : doubled;
    void *grown = count > SIZE_MAX / 2 / item_size ? NULL : realloc(items, count * item_size);
    if (!grown)
        return items;
    *capacity = count;
    return grown;
}

static void swap(char *a, char *b, size_t size) {
    size_t done = 0;
    // A copy of a fixed size is one instruction, where any other is a call.
    for (uint64_t word; done + sizeof word <= size; done += sizeof word) {
        memcpy(&word, a + done, sizeof word);
        memcpy(a + done, b + done, sizeof word);
        memcpy(b + done, &word, sizeof word);
    }
    for (; done < size; done++) {
        const char byte = a[done];
        a[done] = b[done];
        b[done] = byte;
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

// A list that is already in order is not touched.
static void sort_by_insertion(char *items, size_t count, size_t size, ArrayOrder comes_before) {
    char spare[LARGEST_INSERTED];
    for (char *item = items + size; item < items + count * size; item += size) {
        char *place = item;
        while (place > items && comes_before(item, place - size))
            place -= size;
        if (place == item)
            continue;
        memcpy(spare, item, size);
        memmove(place + size, place, (size_t)(item - place));
        memcpy(place, spare, size);
    }
}

void array_sort(void *items, size_t count, size_t item_size, ArrayOrder comes_before) {
    if (count < 2)
        return;
    if (count <= MOST_INSERTED && item_size <= LARGEST_INSERTED) {
        sort_by_insertion(items, count, item_size, comes_before);
        return;
    }
    char *heap = items;
    for (size_t parent = count / 2; parent-- > 0;)
        sift_down(heap, parent, count, item_size, comes_before);
    for (; count > 1; count--) {
        swap(heap, heap + (count - 1) * item_size, item_size);
        sift_down(heap, 0, count - 1, item_size, comes_before);
    }
}
