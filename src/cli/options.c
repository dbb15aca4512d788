#include "cli/options.h"

#include <getopt.h>
#include <limits.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "game/rules.h"
#include "player/canvas.h"
#include "store/settings/keys.h"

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

// An option: the member of Options that it sets, the commands that take it, and its help.
typedef struct {
    Field field;
    const char *argument; // as --help names it; a flag has none, and a choice shows its words
    unsigned commands;
    const char *help;
} OptionSpec;

#define OPTION(name, member, ...)                                                                  \
    { name, FIELD_OF(Options, member), __VA_ARGS__ }
#define FLAG(name, member) OPTION(name, member, .type = FIELD_FLAG), NULL
#define TEXT(name, member, argument) OPTION(name, member, .type = FIELD_STRING), argument
#define CHOICE(name, member, list) OPTION(name, member, .type = FIELD_CHOICE, .words = (list)), NULL
#define SIZE(name, member, argument) OPTION(name, member, .type = FIELD_SIZE), argument
#define NUMBER(name, member, argument, from, to)                                                   \
    OPTION(name, member, .type = FIELD_INT64, .least = (from), .most = (to)), argument

// In the order of BotKind.
static const char *const bot_words[] = {"none", "masher", "skilled", "remote", NULL};

static const OptionSpec specs[] = {
    {TEXT("rules", rules, "NAME|FILE"), IN_GAMES, "arena (the default), classic, battle or a file"},
    {NUMBER("seed", seed, "N", 0, UINT32_MAX), IN_GAMES, "random in play and 1 in sim by default"},
    {CHOICE("difficulty", difficulty, difficulty_names), IN_GAMES, "normal by default"},
    {NUMBER("scale", scale, "N", 1, INT32_MAX), IN_GAMES, "N times the fighters and the ground"},
    {TEXT("input", input, "FILE"), IN_GAMES, "follow a script; in sim, - is standard input"},
    {CHOICE("bot", bot, bot_words), IN_GAMES, "a built-in player steers"},
    {TEXT("record", record, "FILE"), IN_GAMES, "write a recording"},
    {NUMBER("ticks", ticks, "N", 0, INT32_MAX), IN_SIM, "stop after N ticks (216000 by default)"},
    {FLAG("trace", trace), IN_SIM, "print each fighter after each tick, as CSV"},
    {FLAG("states", states), IN_SIM, "print JSON after each line of the script"},
    {SIZE("screen", screen, "COLSxROWS"), IN_SIM, "print the last frame as text"},
    {FLAG("resume", resume), IN_PLAY, "go on with the latest unfinished run"},
    {FLAG("step", step), IN_PLAY, "stop the clock; each . typed runs one tick"},
    {FLAG("verify", verify), IN_REPLAY, "check it with no terminal; print the summary"},
    {FLAG("json", json), IN_SCORES, "print an array with an object for each run"},
    {FLAG("config", config), IN_CHECK, "check the settings file instead"},
    {CHOICE("glyphs", glyphs, glyphs_words), IN_DRAWING, "ascii by default"},
    {CHOICE("color", colours, colours_words), IN_DRAWING, "auto honours NO_COLOR"},
    {CHOICE("controls", controls, controls_words), IN_DRAWING, "hold needs key releases"},
    {TEXT("player", player, "NAME"), IN_DRAWING | IN_CHECK, "whose settings, scores and runs"},
    {TEXT("guest", guest, "NAME"), IN_DRAWING, "a player who must not get past the game"},
    {NUMBER("idle", idle, "SECONDS", 1, 1000000), IN_DRAWING, "leave after so long with no key"},
    {NUMBER("max-rate", max_rate, "BYTES", 0, INT32_MAX), IN_DRAWING,
     "the most to send in a second; 0 is no limit"},
    {FLAG("help", help), IN_ALL, "print this help"},
    {FLAG("version", version), IN_ALL, "print the version"},
};

// getopt_long returns this plus a place in the table, clear of all the characters.
enum { FIRST_OPTION_CODE = 256 };

static bool applies(const OptionSpec *spec, Command command) {
    return spec->commands & (1U << command);
}

typedef struct {
    char text[64];
} ArgumentName;

// "FILE", or "easy|normal|hard".
static ArgumentName argument_name(const OptionSpec *spec) {
    ArgumentName name;
    snprintf(name.text, sizeof name.text, "%s", spec->argument ? spec->argument : "");
    for (const char *const *word = spec->field.words; word && *word; word++) {
        const size_t used = strlen(name.text);
        snprintf(name.text + used, sizeof name.text - used, "%s%s", used ? "|" : "", *word);
    }
    return name;
}

static bool refuse_missing(const OptionSpec *spec, Error *error) {
    return error_set(error, "--%s needs %s", spec->field.name, argument_name(spec).text);
}

static bool read_size(ScreenSize *size, const char *text, Error *error) {
    static const Field side = {.type = FIELD_INT, .least = 1, .most = CANVAS_MAX_SIDE};
    char first[32];
    const size_t split = strcspn(text, "xX");
    snprintf(first, sizeof first, "%.*s", (int)split, text);
    return (text[split] && split < sizeof first &&
            field_parse(&side, NOTATION_ARGUMENT, &size->columns, first, error) &&
            field_parse(&side, NOTATION_ARGUMENT, &size->rows, text + split + 1, error)) ||
           error_set(error, "\"%s\" is not a size such as 80x24, from 1x1 to %dx%d", text,
                     CANVAS_MAX_SIDE, CANVAS_MAX_SIDE);
}

static bool store(Options *options, const OptionSpec *spec, const char *text, Error *error) {
    const Field *field = &spec->field;
    void *value = (char *)options + field->offset;
    if (field->type == FIELD_STRING) {
        *(const char **)value = text;
        return *text || refuse_missing(spec, error);
    }
    Error cause;
    const bool valid = field->type == FIELD_SIZE
                           ? read_size(value, text, &cause)
                           : field_parse(field, NOTATION_ARGUMENT, value,
                                         field->type == FIELD_FLAG ? "yes" : text, &cause);
    return valid || error_set(error, "--%s: %s", field->name, cause.message);
}

static bool refuse_option(int code, const char *argument, Error *error) {
    if (optopt >= FIRST_OPTION_CODE) {
        const OptionSpec *spec = &specs[optopt - FIRST_OPTION_CODE];
        return code == ':' ? refuse_missing(spec, error)
                           : error_set(error, "--%s takes no value", spec->field.name);
    }
    if (optopt != 0)
        return error_set(error, "unknown option \"-%c\"; see kirimai --help", optopt);
    char word[64], name[32];
    snprintf(word, sizeof word, "%.*s", (int)strcspn(argument, "="), argument);
    Suggestion nearest = {.word = word};
    for (size_t i = 0; i < COUNT_OF(specs); i++) {
        snprintf(name, sizeof name, "--%s", specs[i].field.name);
        suggestion_offer(&nearest, name);
    }
    return error_set(error, "unknown option \"%s\"%s", word, nearest.advice);
}

static bool read_options(Options *options, int count, char **arguments, bool given[],
                         Error *error) {
    struct option known[COUNT_OF(specs) + 1] = {{0}};
    for (size_t i = 0; i < COUNT_OF(specs); i++)
        known[i] = (struct option){specs[i].field.name, specs[i].field.type != FIELD_FLAG, NULL,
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
                         specs[i].field.name, commands[owner].name, *command->name ? " " : "",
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
    int used = fprintf(out, "  %s%s %s", prefix, name, argument);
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
            print_entry(out, "--", specs[i].field.name, argument_name(&specs[i]).text,
                        specs[i].help);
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
