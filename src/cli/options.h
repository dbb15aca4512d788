// The command line: one table of commands and one of options, which parsing and --help both read.
#ifndef KIRIMAI_CLI_OPTIONS_H
#define KIRIMAI_CLI_OPTIONS_H

#include <stdint.h>
#include <stdio.h>

#include "base/error.h"
#include "game/rules.h"
#include "settings/settings.h"
#include "store/fs/paths.h"
#include "store/fs/player.h"

enum { EXIT_USAGE = 2, NOT_GIVEN = -1, MAX_REPEATS = 256 };

// The argument of --screen or --asciicast, in character cells.
typedef struct {
    int columns, rows;
} ScreenSize;

// The argument of --seeds.
typedef struct {
    uint32_t first;
    int64_t count;
} SeedRange;

// The arguments of an option that may be given again and again.
typedef struct {
    const char *items[MAX_REPEATS];
    int count;
} Repeated;

// The argument of an option that takes a name for each seat, with commas between them.
typedef struct {
    char items[MAX_SEATS][NAME_SIZE];
    int count;
} SeatNames;

// The first word of the command line. With none, it is COMMAND_TITLE.
typedef enum {
    COMMAND_TITLE,
    COMMAND_PLAY,
    COMMAND_SIM,
    COMMAND_REPLAY,
    COMMAND_RULES,
    COMMAND_CHECK,
    COMMAND_SCORES,
    COMMAND_PROFILE,
    COMMAND_DOCTOR,
    COMMAND_JOIN,
    COMMAND_WATCH,
    COMMAND_GAMES,
    COMMAND_SERVE,
    COMMAND_HOST,
    COMMAND_COUNT,
} Command;

// The word after `host`.
typedef enum {
    HOST_WHO,
    HOST_KICK,
    HOST_BAN,
    HOST_UNBAN,
    HOST_FORGET,
    HOST_SAY,
    HOST_ACTION_COUNT
} HostAction;

// The parsed command line. What was not given is NULL, false, empty or NOT_GIVEN.
typedef struct {
    Command command;
    HostAction host_action;
    char *const *operands; // after those two
    int operand_count;
    bool help, version;

    const char *rules, *difficulty, *input, *record, *code;
    int64_t seed, scale, seats, wave, ticks;
    SeedRange seeds;
    SeatNames bots, weapons;
    Repeated mods, upgrades, changes;
    Path usual_rules; // for want of --rules: the game that the mods are for, or the default one
    int assists;
    bool trace, states, episodes, resume, is_public, is_private, step, exit, verify, resolved,
        drawings;
    bool tally, json, config, diff;
    ScreenSize screen, asciicast;

    Repeated key_files;
    bool is_open;
    const char *listen;

    int look;      // a LookChoice
    int truecolor; // a ColourChoice
    int glyphs;    // a Glyphs
    int colours;   // a ColourChoice
    int controls;  // a ControlsChoice
    bool colliders, visitor;
    const char *player, *guest;
    int64_t idle, max_rate;
} Options;

static inline bool size_is_given(ScreenSize size) {
    return size.columns > 0;
}

// A failure is always wrong usage. It leaves to usage_check what takes two options to see.
// It may reorder `arguments`, which the Options point into.
bool options_parse(Options *options, int count, char **arguments, Error *error);
void options_print_help(Command command, FILE *out);

Player options_player(const Options *options);
// Whether `replay` is to print the recording, and not to show it on a terminal.
bool options_want_printing(const Options *options);

#endif
