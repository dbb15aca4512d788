// The command line: one table of commands and one of options, which parsing and --help both read.
#ifndef KIRIMAI_CLI_OPTIONS_H
#define KIRIMAI_CLI_OPTIONS_H

#include <stdint.h>
#include <stdio.h>

#include "base/error.h"
#include "player/settings.h"
#include "store/fs/player.h"

enum { EXIT_USAGE = 2, NOT_GIVEN = -1 };

// The first word of the command line. With none, it is COMMAND_TITLE.
typedef enum {
    COMMAND_TITLE,
    COMMAND_PLAY,
    COMMAND_SIM,
    COMMAND_REPLAY,
    COMMAND_RULES,
    COMMAND_CHECK,
    COMMAND_SCORES,
    COMMAND_DOCTOR,
    COMMAND_COUNT,
} Command;

// The argument of --screen, in character cells.
typedef struct {
    int columns, rows;
} ScreenSize;

// The parsed command line. What was not given is NULL, false or NOT_GIVEN.
typedef struct {
    Command command;
    char *const *operands;
    int operand_count;
    bool help, version;

    const char *rules, *input, *record;
    int64_t seed, scale, ticks;
    int difficulty; // a Difficulty
    int bot;        // a BotKind
    bool trace, states, resume, step, verify, json, config;
    ScreenSize screen;

    int glyphs;   // a Glyphs
    int colours;  // a ColourChoice
    int controls; // a ControlsChoice
    const char *player, *guest;
    int64_t idle, max_rate;
} Options;

// A failure is always wrong usage. It may reorder `arguments`, which the Options point into.
bool options_parse(Options *options, int count, char **arguments, Error *error);
void options_print_help(Command command, FILE *out);

Player options_player(const Options *options);
// What was given on the command line wins over what was saved.
void options_override_settings(const Options *options, Settings *settings);
// The one Look of `sim --screen` and `play --step`, which read no settings.
Look options_test_look(const Options *options);

#endif
