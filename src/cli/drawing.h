// How the command line asks for a game to be drawn.
#ifndef KIRIMAI_CLI_DRAWING_H
#define KIRIMAI_CLI_DRAWING_H

#include "cli/options.h"

// What was given on the command line wins over what was saved.
void override_settings(Settings *settings, const Options *options);

// The Look of --screen, which is that of --step: plain by default, and from no settings file.
Look look_for_test(const Options *options);
// The Look of --asciicast, which is lit by default.
Look look_for_show(const Options *options);
// Whether printed frames have SGR sequences in them.
bool prints_colour(const Options *options);

#endif
