// Edits ncurses' output for an ANSI terminal, without changing the picture. It makes no system
// call.
//
// ncurses restates both colours and the style at each change, even for blanks, which is most of a
// frame's bytes; here they are changed only as far as the next glyph needs. And it spells out
// three short forms that many emulators with TERM=xterm-256color lack: REP, SU and SD.
#ifndef KIRIMAI_TERM_OUTPUT_SGR_FILTER_H
#define KIRIMAI_TERM_OUTPUT_SGR_FILTER_H

#include "base/bytes.h"

// A shorthand for terminfo: a colour's number, as in direct_entry.h, before one of the final bytes
// that ECMA-48 leaves for private use. ncurses expands it much faster than the real sequence, which
// has three forms.
#define SGR_FILTER_SETAF "\033[%p1%d{"
#define SGR_FILTER_SETAB "\033[%p1%d}"

// The SGR parameters that select a colour, such as "31" or "48;5;17", padded with zeros. The
// terminal's own colour has none.
typedef struct {
    char text[24];
} PenColour;

// The SGR (Select Graphic Rendition) attributes that text is drawn with. All zeros is the default.
typedef struct {
    bool bold, reverse;
    PenColour foreground, background;
} Pen;

// The attributes that ncurses has asked for, and those that the terminal really has.
typedef struct {
    Pen wanted, sent;
} SgrFilter;

// `raw` holds whole sequences.
void sgr_filter_run(SgrFilter *filter, const char *raw, Bytes *out);

#endif
