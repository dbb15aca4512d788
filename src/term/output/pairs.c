#include "term/output/pairs.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>

#include "base/scalar.h"

enum { NEW_PAIRS_TO_COLLECT = 2048 };

static void add(PairSet *set, int pair) {
    if (pair > 0 && pair < MOST_PAIRS)
        set->bits[pair / 8] |= (uint8_t)(1 << pair % 8);
}

static bool has(const PairSet *set, int pair) {
    return set->bits[pair / 8] >> pair % 8 & 1;
}

// ncurses searches the whole screen for a pair that changes, unless the screen is about to be
// cleared. None that changes here is on it, so both functions pretend that it is about to be.
static int find_or_add(Pairs *pairs, int foreground, int background) {
    int pair = find_pair(foreground, background);
    if (pair >= 0)
        return pair;
    do
        pair = ++pairs->last;
    while (pair < MOST_PAIRS && has(&pairs->allocated, pair));
    pairs->new_count++;
    if (pair >= int_min(COLOR_PAIRS, MOST_PAIRS))
        return 0;
    const bool clears = is_cleared(curscr);
    clearok(curscr, TRUE);
    init_extended_pair(pair, foreground, background);
    clearok(curscr, clears);
    add(&pairs->allocated, pair);
    return pair;
}

int pairs_get(Pairs *pairs, int foreground, int background) {
    const uint32_t golden = 0x9E3779B9;
    const uint32_t hash = ((uint32_t)foreground * golden + (uint32_t)background) * golden;
    RecentPair *recent = &pairs->recent[hash >> (32 - RECENT_PAIR_BITS)];
    if (recent->pair == 0 || recent->foreground != foreground || recent->background != background)
        *recent = (RecentPair){find_or_add(pairs, foreground, background), foreground, background};
    return recent->pair;
}

static void find_shown(PairSet *shown) {
    for (int row = 0; row < getmaxy(stdscr); row++) {
        for (int column = 0; column < getmaxx(stdscr); column++) {
            cchar_t cell;
            wchar_t glyph[CCHARW_MAX + 1];
            attr_t style;
            short short_pair;
            int pair = 0;
            if (mvin_wch(row, column, &cell) == OK)
                getcchar(&cell, glyph, &style, &short_pair, &pair);
            add(shown, pair);
        }
    }
}

void pairs_collect(Pairs *pairs) {
    if (pairs->new_count <= int_min(NEW_PAIRS_TO_COLLECT, COLOR_PAIRS / 4))
        return;
    PairSet shown = {0};
    find_shown(&shown);
    clearok(curscr, TRUE);
    for (int pair = 1; pair < MOST_PAIRS; pair++)
        if (has(&pairs->allocated, pair) && !has(&shown, pair))
            free_pair(pair);
    clearok(curscr, FALSE);
    *pairs = (Pairs){.allocated = shown};
}
