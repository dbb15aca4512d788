// --trace: each fighter after each tick, as CSV. Columns may be added at the end, and nothing may
// change.
#ifndef KIRIMAI_CLI_OUTPUT_TRACE_H
#define KIRIMAI_CLI_OUTPUT_TRACE_H

#include "game/game.h"

void print_trace_header(void);
// `fighters` is room to sort them in. It fails only for lack of memory.
bool print_trace_rows(const Game *game, EntityList *fighters);

#endif
