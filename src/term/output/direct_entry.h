// A terminfo entry with direct colour, which ncurses needs before it will draw in 24 bits. Few
// systems install one, and none has one for every terminal, so it is made from the terminal's own.
// Its colours are in a shorthand, so what ncurses writes with it must go through sgr_filter.h.
#ifndef KIRIMAI_TERM_OUTPUT_DIRECT_ENTRY_H
#define KIRIMAI_TERM_OUTPUT_DIRECT_ENTRY_H

#include "base/bytes.h"

#define DIRECT_ENTRY_NAME "kirimai-direct"

// That shorthand: a colour's number, as in a Pen, before one of the final bytes
// that ECMA-48 leaves for private use. ncurses expands it much faster than the real sequence, which
// has three forms.
#define SHORTHAND_SETAF "\033[%p1%d{"
#define SHORTHAND_SETAB "\033[%p1%d}"

// Compiles it from the entry that ncurses has loaded, as a string for the TERMINFO variable.
void direct_entry_compile(Bytes *variable);

#endif
