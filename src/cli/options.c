#include "cli/options.h"

#include <getopt.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "player/canvas.h"
#include "store/text/ini.h"

typedef struct {
    const char *name, *operands;
    int least_operands, most_operands;
    const char *help;
} CommandSpec;

static const CommandSpec commands[COMMAND_COUNT] = {
    [COMMAND_TITLE] = {"", "", 0, 0, "open the title menu"},
    [COMMAND_PLAY] = {"play", "", 0, 0, "start a game at once"},
    [COMMAND_SIM] = {"sim", "", 0, 0, "run a game with no terminal, as fast as it can"},
    [COMMAND_REPLAY] = {"replay", "FILE", 1, 1, "watch or verify a recording"},
    [COMMAND_RULES] = {"rules", "[NAME]", 0, 1, "list the built-in rules, or print one to edit"},
    [COMMAND_CHECK] = {"check", "FILE...", 0, INT_MAX, "check rules files, or the settings"},
    [COMMAND_SCORES] = {"scores", "", 0, 0, "print the score table"},
    [COMMAND_DOCTOR] = {"doctor", "", 0, 0, "show what this terminal and link can do"},
};

enum {
    IN_PLAY = 1 << COMMAND_PLAY,
    IN_SIM = 1 << COMMAND_SIM,
    IN_REPLAY = 1 << COMMAND_REPLAY,
    IN_CHECK = 1 << COMMAND_CHECK,
    IN_SCORES = 1 << COMMAND_SCORES,
    IN_GAMES = IN_PLAY | IN_SIM,
    IN_DRAWING = 1 << COMMAND_TITLE | IN_GAMES | IN_REPLAY | 1 << COMMAND_DOCTOR,
    IN_ALL = (1 << COMMAND_COUNT) - 1,
};

typedef enum { TAKES_NOTHING, TAKES_TEXT, TAKES_NUMBER, TAKES_CHOICE, TAKES_SIZE } Takes;

typedef struct {
    const char *name;
    const char *argument; // for a choice, its words in the order of their enum
    unsigned commands;
    Takes takes;
    size_t field;
    int64_t least, most;
    const char *help;
} OptionSpec;

#define FLAG(field) TAKES_NOTHING, offsetof(Options, field), 0, 0
#define TEXT(field) TAKES_TEXT, offsetof(Options, field), 0, 0
#define CHOICE(field) TAKES_CHOICE, offsetof(Options, field), 0, 0
#define SIZE(field) TAKES_SIZE, offsetof(Options, field), 1, CANVAS_MAX_SIDE
#define NUMBER(field, least, most) TAKES_NUMBER, offsetof(Options, field), least, most

static const OptionSpec specs[] = {
    {"rules", "NAME|FILE", IN_GAMES, TEXT(rules), "arena (the default), classic, battle or a file"},
    {"seed", "N", IN_GAMES, NUMBER(seed, 0, UINT32_MAX), "random in play and 1 in sim by default"},
    {"difficulty", "easy|normal|hard", IN_GAMES, CHOICE(difficulty), "normal by default"},
    {"scale", "N", IN_GAMES, NUMBER(scale, 1, INT32_MAX), "N times the fighters and the ground"},
    {"input", "FILE", IN_GAMES, TEXT(input), "follow a script; in sim, - is standard input"},
    {"bot", "none|masher|skilled|remote", IN_GAMES, CHOICE(bot), "a built-in player steers"},
    {"record", "FILE", IN_GAMES, TEXT(record), "write a recording"},
    {"ticks", "N", IN_SIM, NUMBER(ticks, 0, INT32_MAX), "stop after N ticks (216000 by default)"},
    {"trace", NULL, IN_SIM, FLAG(trace), "print each fighter after each tick, as CSV"},
    {"states", NULL, IN_SIM, FLAG(states), "print JSON after each line of the script"},
    {"screen", "COLSxROWS", IN_SIM, SIZE(screen), "print the last frame as text"},
    {"resume", NULL, IN_PLAY, FLAG(resume), "go on with the latest unfinished run"},
    {"step", NULL, IN_PLAY, FLAG(step), "stop the clock; each . typed runs one tick"},
    {"verify", NULL, IN_REPLAY, FLAG(verify), "check it with no terminal; print the summary"},
    {"json", NULL, IN_SCORES, FLAG(json), "print an array with an object for each run"},
    {"config", NULL, IN_CHECK, FLAG(config), "check the settings file instead"},
    {"glyphs", "ascii|blocks", IN_DRAWING, CHOICE(glyphs), "ascii by default"},
    {"color", "auto|always|never", IN_DRAWING, CHOICE(colours), "auto honours NO_COLOR"},
    {"controls", "auto|hold|steer", IN_DRAWING, CHOICE(controls), "hold needs key releases"},
    {"player", "NAME", IN_DRAWING | IN_CHECK, TEXT(player), "whose settings, scores and runs"},
    {"guest", "NAME", IN_DRAWING, TEXT(guest), "a player who must not get past the game"},
    {"idle", "SECONDS", IN_DRAWING, NUMBER(idle, 1, 1000000), "leave after so long with no key"},
    {"max-rate", "BYTES", IN_DRAWING, NUMBER(max_rate, 0, INT32_MAX),
     "the most to send in a second; 0 is no limit"},
    {"help", NULL, IN_ALL, FLAG(help), "print this help"},
    {"version", NULL, IN_ALL, FLAG(version), "print the version"},
};

// getopt_long returns this plus a place in the table, clear of all the characters.
enum { FIRST_OPTION_CODE = 256 };

static bool applies(const OptionSpec *spec, Command command) {
    return spec->commands & (1U << command);
}

static bool read_number(const OptionSpec *spec, const char *text, int64_t *number) {
    uint64_t value;
    if (!text_to_unsigned(text, (uint64_t)spec->most, &value) || (int64_t)value < spec->least)
        return false;
    *number = (int64_t)value;
    return true;
}

static bool read_size(const OptionSpec *spec, const char *text, ScreenSize *size) {
    char first[32];
    const size_t split = strcspn(text, "xX");
    int64_t columns, rows;
    if (!text[split] || split >= sizeof first)
        return false;
    snprintf(first, sizeof first, "%.*s", (int)split, text);
    if (!read_number(spec, first, &columns) || !read_number(spec, text + split + 1, &rows))
        return false;
    *size = (ScreenSize){(int)columns, (int)rows};
    return true;
}

static bool read_choice(const OptionSpec *spec, const char *text, int *choice, Error *error) {
    char all[64], *rest;
    const char *words[8] = {0};
    snprintf(all, sizeof all, "%s", spec->argument);
    for (size_t i = 0; i + 1 < COUNT_OF(words) && (i == 0 || words[i - 1]); i++)
        words[i] = strtok_r(i == 0 ? all : NULL, "|", &rest);
    Error cause;
    return ini_to_choice(text, words, choice, &cause) ||
           error_set(error, "--%s: %s", spec->name, cause.message);
}

static bool store(Options *options, const OptionSpec *spec, const char *text, Error *error) {
    void *field = (char *)options + spec->field;
    switch (spec->takes) {
    case TAKES_NOTHING:
        *(bool *)field = true;
        return true;
    case TAKES_TEXT:
        *(const char **)field = text;
        return *text || error_set(error, "--%s needs %s", spec->name, spec->argument);
    case TAKES_NUMBER:
        return read_number(spec, text, field) ||
               error_set(error, "--%s: \"%s\" is not a whole number from %" PRId64 " to %" PRId64,
                         spec->name, text, spec->least, spec->most);
    case TAKES_SIZE:
        return read_size(spec, text, field) ||
               error_set(error, "--%s: \"%s\" is not a size such as 80x24, from 1x1 to %dx%d",
                         spec->name, text, CANVAS_MAX_SIDE, CANVAS_MAX_SIDE);
    default:
        return read_choice(spec, text, field, error);
    }
}

static bool refuse_option(int code, const char *argument, Error *error) {
    if (optopt >= FIRST_OPTION_CODE) {
        const OptionSpec *spec = &specs[optopt - FIRST_OPTION_CODE];
        return code == ':' ? error_set(error, "--%s needs %s", spec->name, spec->argument)
                           : error_set(error, "--%s takes no value", spec->name);
    }
    if (optopt != 0)
        return error_set(error, "unknown option \"-%c\"; see kirimai --help", optopt);
    char word[64], name[32];
    snprintf(word, sizeof word, "%.*s", (int)strcspn(argument, "="), argument);
    Suggestion nearest = {.word = word};
    for (size_t i = 0; i < COUNT_OF(specs); i++) {
        snprintf(name, sizeof name, "--%s", specs[i].name);
        suggestion_offer(&nearest, name);
    }
    return error_set(error, "unknown option \"%s\"%s", word, nearest.advice);
}

static bool read_options(Options *options, int count, char **arguments, bool given[],
                         Error *error) {
    struct option known[COUNT_OF(specs) + 1] = {{0}};
    for (size_t i = 0; i < COUNT_OF(specs); i++)
        known[i] = (struct option){specs[i].name, specs[i].takes != TAKES_NOTHING, NULL,
                                   FIRST_OPTION_CODE + (int)i};
    optind = 0;
    // The leading "-" hands operands over in place, whatever POSIXLY_CORRECT says.
    for (int code; (code = getopt_long(count, arguments, "-:h", known, NULL)) != -1;) {
        if (code == 1)
            arguments[++options->operand_count] = optarg;
        else if (code == 'h')
            options->help = true;
        else if (code < FIRST_OPTION_CODE)
            return refuse_option(code, arguments[optind - 1], error);
        else if (store(options, &specs[code - FIRST_OPTION_CODE], optarg, error))
            given[code - FIRST_OPTION_CODE] = true;
        else
            return false;
    }
    while (optind < count)
        arguments[++options->operand_count] = arguments[optind++];
    options->operands = arguments + 1;
    return true;
}

static bool read_command(Options *options, Error *error) {
    if (options->operand_count == 0)
        return true;
    const char *word = *options->operands++;
    options->operand_count--;
    Suggestion nearest = {.word = word};
    for (int command = COMMAND_PLAY; command < COMMAND_COUNT; command++) {
        if (strcmp(word, commands[command].name) == 0) {
            options->command = (Command)command;
            return true;
        }
        suggestion_offer(&nearest, commands[command].name);
    }
    return error_set(error, "unknown command \"%s\"%s", word, nearest.advice);
}

static bool check_fit(const Options *options, const bool given[], Error *error) {
    const CommandSpec *command = &commands[options->command];
    for (size_t i = 0; i < COUNT_OF(specs); i++) {
        if (!given[i] || applies(&specs[i], options->command))
            continue;
        Command owner = COMMAND_PLAY;
        while (!applies(&specs[i], owner))
            owner++;
        return error_set(error, "--%s is an option of \"kirimai %s\", not of \"kirimai%s%s\"",
                         specs[i].name, commands[owner].name, *command->name ? " " : "",
                         command->name);
    }
    if (options->operand_count > command->most_operands)
        return error_set(error, "unexpected argument \"%s\"; see kirimai %s --help",
                         options->operands[command->most_operands], command->name);
    if (options->operand_count < command->least_operands)
        return error_set(error, "%s needs a %s", command->name, command->operands);
    return true;
}

static bool check_conflicts(const Options *options, Error *error) {
    if (options->trace + options->states + (options->screen.columns != NOT_GIVEN) > 1)
        return error_set(error, "give at most one of --trace, --states and --screen");
    if (options->input && options->bot != NOT_GIVEN)
        return error_set(error, "give either --input or --bot: only one can steer the hero");
    if (options->command == COMMAND_PLAY && options->input && strcmp(options->input, "-") == 0)
        return error_set(error, "--input - is for sim only: play reads keys from standard input");
    if (options->command == COMMAND_CHECK && !options->config && options->operand_count == 0)
        return error_set(error, "check needs a FILE, or --config");
    if (options->resume && (options->rules || options->input || options->seed != NOT_GIVEN ||
                            options->difficulty != NOT_GIVEN || options->scale != NOT_GIVEN ||
                            options->bot != NOT_GIVEN))
        return error_set(error, "--resume goes on with a run as it was, so it takes no --rules, "
                                "--seed, --difficulty, --scale, --input or --bot");
    if (options->guest && options->record)
        return error_set(error, "--record is not for a guest, who writes only to a folder of "
                                "their own; their best and latest games are kept there");
    if (options->player && options->guest)
        return error_set(error, "give either --player or --guest");
    const char *name = options->guest ? options->guest : options->player;
    return !name || player_check_name(name, error);
}

bool options_parse(Options *options, int count, char **arguments, Error *error) {
    *options = (Options){.seed = NOT_GIVEN,
                         .scale = NOT_GIVEN,
                         .ticks = NOT_GIVEN,
                         .difficulty = NOT_GIVEN,
                         .bot = NOT_GIVEN,
                         .screen = {NOT_GIVEN, NOT_GIVEN},
                         .glyphs = NOT_GIVEN,
                         .colours = NOT_GIVEN,
                         .controls = NOT_GIVEN,
                         .idle = NOT_GIVEN,
                         .max_rate = NOT_GIVEN};
    bool given[COUNT_OF(specs)] = {false};
    if (!read_options(options, count, arguments, given, error) || !read_command(options, error))
        return false;
    return options->help || options->version ||
           (check_fit(options, given, error) && check_conflicts(options, error));
}

static void print_entry(FILE *out, const char *prefix, const char *name, const char *argument,
                        const char *help) {
    enum { HELP_COLUMN = 32 };
    int used = fprintf(out, "  %s%s %s", prefix, name, argument ? argument : "");
    if (used >= HELP_COLUMN) {
        fputc('\n', out);
        used = 0;
    }
    fprintf(out, "%*s%s\n", HELP_COLUMN - used, "", help);
}

void options_print_help(Command command, FILE *out) {
    const CommandSpec *spec = &commands[command];
    if (command == COMMAND_TITLE) {
        fputs("Usage: kirimai [COMMAND] [OPTION]...\n"
              "A real-time sword fight for the terminal.\n\nCommands:\n",
              out);
        for (size_t i = 0; i < COMMAND_COUNT; i++)
            print_entry(out, "kirimai ", commands[i].name, commands[i].operands, commands[i].help);
    } else {
        fprintf(out, "Usage: kirimai %s [OPTION]...%s%s\nTo %s.\n", spec->name,
                *spec->operands ? " " : "", spec->operands, spec->help);
    }
    fputs(command == COMMAND_TITLE ? "\nOptions (COMMAND --help lists those of one command):\n"
                                   : "\nOptions:\n",
          out);
    for (size_t i = 0; i < COUNT_OF(specs); i++)
        if (command == COMMAND_TITLE || applies(&specs[i], command))
            print_entry(out, "--", specs[i].name, specs[i].argument, specs[i].help);
    fputs("\nThe manual is kirimai(6).\n", out);
}

Player options_player(const Options *options) {
    return player_named(options->guest ? options->guest : options->player, options->guest);
}

void options_override_settings(const Options *options, Settings *settings) {
    if (options->glyphs != NOT_GIVEN)
        settings->glyphs = options->glyphs;
    if (options->colours != NOT_GIVEN)
        settings->colours = options->colours;
    if (options->controls != NOT_GIVEN)
        settings->controls = options->controls;
    if (options->max_rate != NOT_GIVEN)
        settings->max_rate = (int)options->max_rate;
}

Look options_test_look(const Options *options) {
    Settings settings = settings_default();
    options_override_settings(options, &settings);
    Look look = settings_look(&settings, settings.controls != CONTROLS_HOLD);
    look.show_tick = true;
    return look;
}
