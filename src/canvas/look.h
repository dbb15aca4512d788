// How a game is to be drawn. None of it can change a fight.
#ifndef KIRIMAI_CANVAS_LOOK_H
#define KIRIMAI_CANVAS_LOOK_H

#include <stdbool.h>

#include "input/bindings.h"

// The characters that shapes are drawn with: ASCII, or Unicode's blocks of 2 x 2 or 2 x 3 parts.
typedef enum { GLYPHS_ASCII, GLYPHS_BLOCKS, GLYPHS_SEXTANTS } Glyphs;

// Each level costs fewer bytes than the one before.
typedef enum {
    DETAIL_FULL,   // sparks, arcs, flashes and the pause on a hit
    DETAIL_LOW,    // flashes only
    DETAIL_NONE,   // no effects
    DETAIL_SPARSE, // for a very slow link: a crowd's distant fighters are also just their letters
} Detail;

// Who sits in a seat of a shared game.
typedef struct {
    char name[64]; // empty in a lone game
    bool bot, away;
} SeatLabel;

// All that the view needs to know of the player and the terminal.
typedef struct {
    bool lit;       // every cell has a background; otherwise the look is plain
    bool truecolor; // the terminal gets each Tint's 24-bit value, and not its index
    bool unicode;   // the locale is UTF-8, so a user's text may show as it was written
    Glyphs glyphs;
    Detail detail;
    bool colliders; // each collider is outlined over the view
    bool steering;  // the steer controls are on, not hold
    bool mouse;     // the mouse controls are on
    KeyNames keys;
    int reaction, round_trip; // the player's and the link's, in ticks: the cue allows for both
    SeatLabel seats[MAX_SEATS];
    int watchers;
    int count_in;        // the digit that counts a resumed game in, or 0
    bool watching;       // the viewer steers no hero, so none is marked as "me"
    bool backdrop;       // the game is behind a title or a last screen: no status, hints or notices
    bool show_tick;      // the bottom line ends in "tick N"
    const char *message; // shown in the bottom line in place of the keys, or NULL
} Look;

#endif
