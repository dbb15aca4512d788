// What a game looks like to another program, on standard output. Scripts depend on these formats:
// fields and columns may be added at the end, and nothing may change.
#ifndef KIRIMAI_CLI_OUTPUT_FORMATS_H
#define KIRIMAI_CLI_OUTPUT_FORMATS_H

#include "bots/observation.h"
#include "game/game.h"

void print_summary(const Game *game);
void print_states(const Game *game, const Observation *observation);
void print_trace_header(void);
void print_trace_rows(const Game *game, const EntityList *fighters);

#endif
