// The summary of a game, as one line of JSON. Scripts depend on it: fields may be added at the end,
// and nothing may change. data/schema/ describes it.
#ifndef KIRIMAI_CLI_OUTPUT_SUMMARY_H
#define KIRIMAI_CLI_OUTPUT_SUMMARY_H

#include "match/match.h"

// The opening brace and the first fields. A state has `upgrades` under any rules. It fails only for
// lack of memory.
bool print_summary_head(const Match *match, bool is_state);
// The rest, without the closing brace. A state has fields of its own between the two.
void print_summary_tail(const Match *match);
// As the member `deeds`, under rules that have any: those that were done, and by which seat.
void print_deeds(const Match *match);

#endif
