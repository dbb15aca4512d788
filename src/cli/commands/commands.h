// The commands. Each prints its own errors and returns the exit status.
#ifndef KIRIMAI_CLI_COMMANDS_COMMANDS_H
#define KIRIMAI_CLI_COMMANDS_COMMANDS_H

#include "cli/options.h"

int command_title(const Options *options);
int command_play(const Options *options);
int command_join(const Options *options); // and watch
int command_visit(const Options *options);
int command_games(const Options *options);
int command_serve(const Options *options);
int command_host(const Options *options);
int command_sim(const Options *options);
int command_replay(const Options *options);
int command_scores(const Options *options);
int command_profile(const Options *options);
int command_rules(const Options *options);
int command_check(const Options *options);
int command_doctor(const Options *options);

// `kirimai replay` with no terminal
int print_recording(const Options *options);
// The scores as JSON, with no path in it. It prints nothing if they cannot be read.
bool print_public_scores(void);

#endif
