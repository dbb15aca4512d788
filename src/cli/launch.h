// Between the command line and the ui, which reads no option and prints nothing.
#ifndef KIRIMAI_CLI_LAUNCH_H
#define KIRIMAI_CLI_LAUNCH_H

#include "cli/options.h"
#include "ui/session.h"

// Loads the player's settings and opens the session. It prints its own errors.
bool launch_session(Session *session, const Options *options);
// Closes the session, prints its last message if it has one, and returns the exit status.
int finish_session(Session *session);

#endif
