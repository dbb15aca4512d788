// Options that are each valid, and cannot go together.
#ifndef KIRIMAI_CLI_CONFLICTS_H
#define KIRIMAI_CLI_CONFLICTS_H

#include "cli/options.h"

// A failure is wrong usage.
bool options_check(const Options *options, Error *error);

#endif
