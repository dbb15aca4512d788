// The summary of a game, as one line of JSON. Scripts depend on it: fields may be added at the end,
// and nothing may change. data/schema/ describes it.
#ifndef KIRIMAI_CLI_OUTPUT_SUMMARY_H
#define KIRIMAI_CLI_OUTPUT_SUMMARY_H

#include "match/match.h"

// These fail only for lack of memory.
bool print_summary(const Match *match);
// The same without the closing brace, and with `upgrades` under any rules, to begin a state.
bool print_summary_for_state(const Match *match);

#endif
