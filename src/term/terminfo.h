// Which terminfo entry to use, and what is taken from it besides the drawing that ncurses does.
#ifndef KIRIMAI_TERM_TERMINFO_H
#define KIRIMAI_TERM_TERMINFO_H

#include <stdio.h>

#include "base/error.h"
#include "term/input/decoder.h"

// Some terminfo strings, joined and ready to send.
typedef struct {
    char text[160];
} Capabilities;

// The terminfo entry in use, and the strings that we send or match ourselves.
typedef struct {
    const char *name;
    bool is_fallback; // TERM is unset, or has no entry here
    bool is_ansi;     // it will understand or ignore the sequences in sequences.h
    bool claims_truecolor;
    bool is_direct; // ncurses has it with direct colour added; see direct_entry.h
    int colours;
    Capabilities enter, leave, hide_cursor, show_cursor;
    const char *arrows[DECODER_ARROWS];
} Terminfo;

// Fills in the name. It fails for a terminal that cannot show a game.
bool terminfo_choose(Terminfo *terminfo, Error *error);
// Starts ncurses on that entry, writing to `stream`, and fills in the rest. It may return NULL.
struct screen *terminfo_start(Terminfo *terminfo, FILE *stream);

#endif
