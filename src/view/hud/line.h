// A row of the HUD that is written from left to right.
#ifndef KIRIMAI_VIEW_HUD_LINE_H
#define KIRIMAI_VIEW_HUD_LINE_H

#include "base/error.h"
#include "game/components.h"
#include "player/canvas.h"

// Where the next text goes, and the column before which it must end.
typedef struct {
    Canvas *canvas;
    int column, row, end;
} Line;

// A whole row of the canvas, made blank.
Line line_begin(Canvas *canvas, int row);
// What does not fit whole is left out. Returns whether it fitted.
bool line_add(Line *line, Ink pen, const char *format, ...) PRINTF_LIKE(3, 4);
// The same, for text that needs no formatting.
bool line_add_text(Line *line, Ink pen, const char *text);
// `shown` is more than the health while the part that was just lost drains away. A notch ends each
// of `parts` equal parts.
void line_add_bar(Line *line, const Health *health, float shown, int width, int parts, Ink pen);
// How many lines the text is wrapped into.
int count_lines(const char *text, int width);

#endif
