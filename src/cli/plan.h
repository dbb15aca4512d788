// The game that a command line asks for.
#ifndef KIRIMAI_CLI_PLAN_H
#define KIRIMAI_CLI_PLAN_H

#include "cli/options.h"
#include "ui/match.h"

// It points into the Options.
MatchPlan match_plan(const Options *options, uint32_t default_seed);

// From --seats, or else from the length of a list of names. It is 0 if that is up to the rules.
int seats_asked_for(const Options *options);
// How many seats the rules have by default. It reads them, and takes faulty rules to have one.
int seats_of_rules(const Options *options);
// Whether `play` is to wait for other players. A script or a list speaks for every seat, so such a
// game stays in this process.
bool opens_shared_game(const Options *options);

#endif
