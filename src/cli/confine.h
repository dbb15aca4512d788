// A guest's or visitor's process gives up all that playing does not need, to limit the damage of a
// bug. Whatever needs the host's own files must have been opened before.
#ifndef KIRIMAI_CLI_CONFINE_H
#define KIRIMAI_CLI_CONFINE_H

#include "cli/options.h"

// For the rest of the process, and its clocks. Without Landlock it does nothing.
bool confine_player(const Options *options, const Player *guest, Error *error);
// For a visitor who only fetches the scores or a recording, and so writes no file.
bool confine_reader(Error *error);

#endif
