// A Canvas as text for a file or a pipe. It assumes no terminal, and uses only what ECMA-48 and
// xterm's colours define.
#ifndef KIRIMAI_CLI_OUTPUT_SCREEN_H
#define KIRIMAI_CLI_OUTPUT_SCREEN_H

#include <stdio.h>

#include "canvas/canvas.h"

// Which SGR sequences go with the characters.
typedef enum {
    PALETTE_NONE,   // none at all
    PALETTE_STYLES, // bold and reverse
    PALETTE_256,
    PALETTE_24_BIT,
} Palette;

// Each row is a line, with its trailing spaces, and ends with the default colours.
void screen_write(FILE *out, const Canvas *canvas, Palette palette);
// What turns a screen that shows `before` into `canvas`. With an empty `before`, that is every
// cell. It writes nothing if they look the same.
void screen_write_changes(FILE *out, const Canvas *canvas, const Canvas *before, Palette palette);

#endif
