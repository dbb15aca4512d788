// A game on standard output in asciinema's file format, version 2: a line of JSON as a header, and
// then one for each frame that differs from the one before.
#ifndef KIRIMAI_CLI_OUTPUT_ASCIICAST_H
#define KIRIMAI_CLI_OUTPUT_ASCIICAST_H

#include "cli/options.h"
#include "cli/output/screen.h"
#include "game/game.h"
#include "view/scene.h"

// A cast that is being printed. All zeros is safe to pass to asciicast_fini.
typedef struct {
    const Game *game;
    const Scene *scene;
    Look look;
    ColourDepth depth;
    ScreenSize size;
    Canvas canvas, shown;
    int64_t time; // in ticks, with the pauses that a player would feel
} Asciicast;

// Prints the header and the first frame. Set the fields up to the size first.
bool asciicast_begin(Asciicast *cast, Error *error);
// Call it after each tick.
bool asciicast_follow(Asciicast *cast, Error *error);
// Prints the last frame, and shows the cursor again.
bool asciicast_end(Asciicast *cast, Error *error);
void asciicast_fini(Asciicast *cast);

#endif
