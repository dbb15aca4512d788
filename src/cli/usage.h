// Options that are each valid, and cannot go together.
#ifndef KIRIMAI_CLI_USAGE_H
#define KIRIMAI_CLI_USAGE_H

#include "cli/options.h"

// A failure is wrong usage. It may read the rules, for their seats and difficulties.
bool usage_check(const Options *options, Error *error);

#endif
