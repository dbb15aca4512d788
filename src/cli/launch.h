// Between the command line and the ui, which reads no option and prints nothing.
#ifndef KIRIMAI_CLI_LAUNCH_H
#define KIRIMAI_CLI_LAUNCH_H

#include "cli/options.h"
#include "ui/screens/screens.h"

// Loads the player's settings and opens the session. It prints its own errors.
bool launch_session(Session *session, const Options *options);
// The same for a new visitor, who has no settings, and no name until screen_nickname.
bool launch_nameless_session(Session *session, const Options *options);
// Closes the session, prints its last message if it has one, and returns the exit status. It ends
// the process if a signal made the session leave.
int finish_session(Session *session);

// What `play`, `join` or `watch` asks of a shared game.
SharedPlan shared_plan(const Options *options);

#endif
