// Edits ncurses' output for an ANSI terminal, without changing the picture. It makes no system
// call.
//
// ncurses restates both colours and the style at each change, even for blanks, which is most of a
// frame's bytes; here they are changed only as far as the next glyph needs. And it spells out
// three short forms that many emulators with TERM=xterm-256color lack: REP, SU and SD.
#ifndef KIRIMAI_TERM_OUTPUT_SGR_FILTER_H
#define KIRIMAI_TERM_OUTPUT_SGR_FILTER_H

#include "canvas/pen.h"

// The attributes that ncurses has asked for, and those that the terminal really has.
typedef struct {
    Pen wanted, sent;
} SgrFilter;

// `raw` holds whole sequences.
void sgr_filter_run(SgrFilter *filter, const char *raw, Bytes *out);

#endif
