// The game that a command line asks for.
#ifndef KIRIMAI_CLI_PLAN_H
#define KIRIMAI_CLI_PLAN_H

#include "cli/options.h"
#include "match/match.h"

// It points into the Options.
MatchPlan match_plan(const Options *options, uint32_t default_seed);

const char *rules_asked_for(const Options *options);
// From --seats, or else from the length of a list of names. It is 0 if that is up to the rules.
int seats_asked_for(const Options *options);
// The same, or else what the rules say, which it reads. It is 0 if they are faulty.
int seats_planned(const Options *options);
// Whether `play` is to wait for other players, if there are several seats. A script or a list
// speaks for every seat, so such a game stays in this process.
bool leaves_seats_open(const Options *options);

#endif
