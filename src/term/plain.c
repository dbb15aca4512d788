#include "term/plain.h"

#include <string.h>

#include "term/sequences.h"

// If the bytes end in CSI and a number, it takes both off and returns the number; or else 0.
static int take_count(Bytes *out) {
    enum { MOST_DIGITS = 4 };
    int count = 0;
    size_t start = out->count;
    for (int digits = 0, weight = 1; digits < MOST_DIGITS && start > 0; digits++, weight *= 10) {
        if (out->items[start - 1] < '0' || out->items[start - 1] > '9')
            break;
        count += weight * (out->items[--start] - '0');
    }
    const size_t lead = strlen(CSI);
    if (count == 0 || start <= lead || memcmp(out->items + start - lead, CSI, lead) != 0)
        return 0;
    out->count = start - lead;
    return count;
}

// ncurses scrolls from the edge of the region, where a line feed or a reverse one does the same.
void plain_push(Bytes *out, char byte) {
    const int count = byte == 'b' || byte == 'S' || byte == 'T' ? take_count(out) : 0;
    if (count == 0) {
        bytes_push(out, byte);
        return;
    }
    const char last[] = {out->items[out->count - 1], '\0'};
    for (int i = 0; i < count; i++)
        bytes_add(out, byte == 'b' ? last : byte == 'S' ? "\n" : "\033M");
}
