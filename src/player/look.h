// How a game is to be drawn. None of it can change a fight.
#ifndef KIRIMAI_PLAYER_LOOK_H
#define KIRIMAI_PLAYER_LOOK_H

#include <stdbool.h>

// The characters that a game is drawn with: ASCII alone, or Unicode block elements too.
typedef enum { GLYPHS_ASCII, GLYPHS_BLOCKS } Glyphs;

// Each level costs fewer bytes than the one before.
typedef enum {
    DETAIL_FULL,   // sparks, arcs, flashes and the pause on a hit
    DETAIL_LOW,    // flashes only
    DETAIL_NONE,   // no effects
    DETAIL_SPARSE, // for a very slow link: a crowd's distant fighters are also just their letters
} Detail;

// The keys as the screen names them: "arrows", "x", "Space".
typedef struct {
    char move[24], stop[16], attack[16], dash[16];
} KeyNames;

// All that the view needs to know of the player and the terminal.
typedef struct {
    Glyphs glyphs;
    Detail detail;
    bool steering; // the steer controls are on, not hold
    KeyNames keys;
    bool show_tick;      // the bottom line ends in "tick N"
    const char *message; // shown in the bottom line in place of the keys, or NULL
} Look;

#endif
