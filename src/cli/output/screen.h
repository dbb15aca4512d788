// A Canvas as text for a file or a pipe. It assumes no terminal, and uses only what ECMA-48 and
// xterm's colours define.
#ifndef KIRIMAI_CLI_OUTPUT_SCREEN_H
#define KIRIMAI_CLI_OUTPUT_SCREEN_H

#include "canvas/pen.h"

// Each row is a line, with its trailing spaces, and ends with the plain pen. Without colours it is
// bare text, with no styles either.
void screen_write(const Canvas *canvas, ColourDepth depth, Bytes *out);
// What turns a screen that shows `before` into `canvas`. With an empty `before`, that is every
// cell. It adds nothing if they look the same.
void screen_write_changes(const Canvas *canvas, const Canvas *before, ColourDepth depth,
                          Bytes *out);

#endif
