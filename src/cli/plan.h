// The game that a command line asks for.
#ifndef KIRIMAI_CLI_PLAN_H
#define KIRIMAI_CLI_PLAN_H

#include "cli/options.h"
#include "ui/match.h"

MatchPlan match_plan(const Options *options, uint32_t default_seed);

#endif
