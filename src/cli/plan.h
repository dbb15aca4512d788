// The game that a command line asks for.
#ifndef KIRIMAI_CLI_PLAN_H
#define KIRIMAI_CLI_PLAN_H

#include "cli/options.h"
#include "match/match.h"

// From --seats, or else from the length of a list of names. It is 0 if that is up to the rules.
int seats_asked_for(const Options *options);
// These point into the Options.
const char *rules_asked_for(const Options *options);
Layers layers_asked_for(const Options *options);
MatchPlan match_plan(const Options *options, uint32_t default_seed);
// As match_open, and prints a warning where one mod overrides another.
bool open_asked_match(Match *match, const MatchPlan *plan, const Options *options, ErrorSink *sink);

// Whether `play` is to wait for other players, if there are several seats. A script or a list
// speaks for every seat, so such a game stays in this process.
bool leaves_seats_open(const Options *options);

#endif
