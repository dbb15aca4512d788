// Decides how to draw, from the settings, the terminal and the link. The screens see the result
// through terminal_facts and terminal_look; these functions are for terminal.c.
#ifndef KIRIMAI_TERM_FACTS_H
#define KIRIMAI_TERM_FACTS_H

#include "term/terminal.h"

// Works out whether the terminal is tmux or screen, and returns whether that is news.
bool facts_identify(Terminal *terminal);
// In bytes a second, or RATE_UNLIMITED.
int64_t facts_rate_cap(const Terminal *terminal);
// The depth to send a lit or a plain canvas in.
ColourDepth facts_depth(const Terminal *terminal, bool lit);

#endif
