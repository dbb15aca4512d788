// ncurses' colour pairs, of which a long game needs more than there are. alloc_pair would reuse the
// oldest, even one that is on the screen. Here the lowest free number is taken, and the pairs that
// are no longer shown are freed now and then, which also keeps ncurses' table of them small.
#ifndef KIRIMAI_TERM_OUTPUT_PAIRS_H
#define KIRIMAI_TERM_OUTPUT_PAIRS_H

#include <stdbool.h>
#include <stdint.h>

enum { MOST_PAIRS = 1 << 15, RECENT_PAIR_BITS = 10 };

// A bit for each pair.
typedef struct {
    uint8_t bits[MOST_PAIRS / 8];
} PairSet;

// A pair and its colours. Pair 0 is none.
typedef struct {
    int pair, foreground, background;
} RecentPair;

// The pairs that have been allocated. All zeros is none.
typedef struct {
    PairSet allocated;
    int last;                                 // no pair up to this one is free
    int new_count;                            // since the last collection
    RecentPair recent[1 << RECENT_PAIR_BITS]; // a cache, since find_pair searches a tree
} Pairs;

// The pair with these colours, or 0 if there can be none.
int pairs_get(Pairs *pairs, int foreground, int background);
// Call it after each frame's last refresh. Now and then it frees the pairs that are not shown.
void pairs_collect(Pairs *pairs);

#endif
