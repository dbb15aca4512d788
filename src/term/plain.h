// Spells out three short forms that xterm's terminfo entry offers and ncurses uses, but that many
// emulators with TERM=xterm-256color lack: repeat (REP), scroll up (SU) and scroll down (SD).
#ifndef KIRIMAI_TERM_PLAIN_H
#define KIRIMAI_TERM_PLAIN_H

#include "term/bytes.h"

// Adds one byte of ncurses' output.
void plain_push(Bytes *out, char byte);

#endif
