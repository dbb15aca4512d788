// What a visitor gets with no terminal: `ssh HOST scores` and `ssh HOST recording ID`.
#ifndef KIRIMAI_CLI_COMMANDS_FETCH_H
#define KIRIMAI_CLI_COMMANDS_FETCH_H

#include "net/wish.h"

// An error names no path of the host's.
bool fetch_print(const VisitorWish *wish, Error *error);

#endif
