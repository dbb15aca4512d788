#include "cli/options.h"

#include <ctype.h>
#include <getopt.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "bots/bot.h"
#include "canvas/canvas.h"
#include "store/guests/visitor.h"
#include "store/rules/assists.h"
#include "store/rules/mods.h"
#include "store/settings/keys.h"
#include "store/text/ini.h"

typedef struct {
    const char *name, *operands;
    int least_operands, most_operands;
    const char *help;
} CommandSpec;

static const CommandSpec commands[COMMAND_COUNT] = {
    [COMMAND_TITLE] = {"", "", 0, 0, "open the title menu"},
    [COMMAND_PLAY] = {"play", "", 0, 0, "start a game at once"},
    [COMMAND_JOIN] = {"join", "[CODE]", 0, 1, "take a seat in a shared game"},
    [COMMAND_WATCH] = {"watch", "[CODE]", 0, 1, "watch a live game"},
    [COMMAND_GAMES] = {"games", "", 0, 0, "list the live games"},
    [COMMAND_SERVE] = {"serve", "", 0, 0, "let friends in over SSH, with --keys or --open"},
    [COMMAND_HOST] = {"host", "ACTION", 0, INT_MAX, "see who is connected, and keep order"},
    [COMMAND_SIM] = {"sim", "", 0, 0, "run a game with no terminal, as fast as it can"},
    [COMMAND_REPLAY] = {"replay", "FILE", 1, 1, "watch, verify or print a recording"},
    [COMMAND_RULES] = {"rules", "[NAME]", 0, 1, "list the rules by name, or print one to edit"},
    [COMMAND_CHECK] = {"check", "[FILE]...", 0, INT_MAX, "check rules files, or the settings"},
    [COMMAND_SCORES] = {"scores", "", 0, 0, "print the score tables"},
    [COMMAND_PROFILE] = {"profile", "", 0, 0, "print a player's ranks, deeds and totals"},
    [COMMAND_DOCTOR] = {"doctor", "", 0, 0, "show what this terminal and link can do"},
};

static const CommandSpec host_actions[HOST_ACTION_COUNT] = {
    [HOST_WHO] = {"who", "", 0, 0, "list the guests and visitors who are connected"},
    [HOST_KICK] = {"kick", "NICKNAME", 1, 1, "end their sessions, and keep their run"},
    [HOST_BAN] = {"ban", "NICKNAME", 1, 1, "kick them, and refuse their key from now on"},
    [HOST_UNBAN] = {"unban", "NICKNAME", 1, 1, "lift a ban"},
    [HOST_FORGET] = {"forget", "NICKNAME", 1, 1, "remove their files, scores and name for good"},
    [HOST_SAY] = {"say", "TEXT", 1, INT_MAX, "show everyone a line"},
};

enum {
    IN_TITLE = 1 << COMMAND_TITLE,
    IN_PLAY = 1 << COMMAND_PLAY,
    IN_JOIN = 1 << COMMAND_JOIN,
    IN_LIVE = IN_JOIN | 1 << COMMAND_WATCH,
    IN_SIM = 1 << COMMAND_SIM,
    IN_REPLAY = 1 << COMMAND_REPLAY,
    IN_RULES = 1 << COMMAND_RULES,
    IN_CHECK = 1 << COMMAND_CHECK,
    IN_SCORES = 1 << COMMAND_SCORES,
    IN_PROFILE = 1 << COMMAND_PROFILE,
    IN_SERVE = 1 << COMMAND_SERVE,
    IN_STARTING = IN_PLAY | IN_SIM,
    IN_PRINTING = IN_SIM | IN_REPLAY,
    IN_DRAWING = IN_TITLE | IN_STARTING | IN_LIVE | IN_REPLAY | 1 << COMMAND_DOCTOR,
    IN_ALL = (1 << COMMAND_COUNT) - 1,
};

// Stores an option's argument in the member at `value`. An error gives only the cause.
typedef bool ReadArgument(const Field *field, void *value, const char *text, Error *error);

// A flag, a number or a choice.
static bool read_plain(const Field *field, void *value, const char *text, Error *error) {
    return field_parse(field, NOTATION_ARGUMENT, value, field->type == FIELD_FLAG ? "yes" : text,
                       error);
}

static bool read_string(const Field *field, void *value, const char *text, Error *error) {
    (void)field;
    (void)error;
    *(const char **)value = text;
    return true;
}

// With two, the first would be lost without a word.
static bool read_rules(const Field *field, void *value, const char *text, Error *error) {
    return *(const char **)value
               ? error_set(error, "a game has one set of rules; lay more over them with --mod")
               : read_string(field, value, text, error);
}

static bool read_repeated(const Field *field, void *value, const char *text, Error *error) {
    (void)field;
    Repeated *list = value;
    if (list->count == MAX_REPEATS)
        return error_set(error, "it may be given at most %d times", MAX_REPEATS);
    list->items[list->count++] = text;
    return true;
}

static bool read_assists(const Field *field, void *value, const char *text, Error *error) {
    (void)field;
    int more, *assists = value;
    if (!field_parse(&assists_field, NOTATION_ARGUMENT, &more, text, error))
        return false;
    *assists = *assists == NOT_GIVEN ? more : *assists | more;
    return true;
}

static bool read_size(const Field *field, void *value, const char *text, Error *error) {
    (void)field;
    static const Field side = {.type = FIELD_INT, .least = 1, .most = CANVAS_MAX_SIDE};
    ScreenSize *size = value;
    char first[32];
    const size_t split = strcspn(text, "xX");
    snprintf(first, sizeof first, "%.*s", (int)split, text);
    return (text[split] && split < sizeof first &&
            field_parse(&side, NOTATION_ARGUMENT, &size->columns, first, error) &&
            field_parse(&side, NOTATION_ARGUMENT, &size->rows, text + split + 1, error)) ||
           error_set(error, "\"%s\" is not a size such as 80x24, from 1x1 to %dx%d", text,
                     CANVAS_MAX_SIDE, CANVAS_MAX_SIDE);
}

static bool read_seed_range(const Field *field, void *value, const char *text, Error *error) {
    (void)field;
    static const Field seed = {.type = FIELD_INT64, .least = 0, .most = UINT32_MAX};
    int64_t first, last;
    char before[32];
    const size_t split = strcspn(text, "-");
    snprintf(before, sizeof before, "%.*s", (int)split, text);
    if (!text[split] || split >= sizeof before ||
        !field_parse(&seed, NOTATION_ARGUMENT, &first, before, error) ||
        !field_parse(&seed, NOTATION_ARGUMENT, &last, text + split + 1, error) || last < first)
        return error_set(error, "\"%s\" is not a rising range such as 1-100, within 0-%" PRIu32,
                         text, UINT32_MAX);
    *(SeedRange *)value = (SeedRange){(uint32_t)first, last - first + 1};
    return true;
}

// If the field has words, each name must be one of them.
static bool read_seat_names(const Field *field, void *value, const char *text, Error *error) {
    SeatNames *names = value;
    names->count = 0;
    for (const char *next = text;; next++) {
        const size_t length = strcspn(next, ",");
        if (names->count == MAX_SEATS)
            return error_set(error, "\"%s\" is more than a name for each of %d seats", text,
                             MAX_SEATS);
        char word[2 * NAME_SIZE];
        snprintf(word, sizeof word, "%.*s", (int)length, next);
        const char *name = text_trim(word);
        int index;
        if (field->words && !ini_to_choice(name, field->words, &index, error))
            return false;
        if (!*name || strlen(name) >= NAME_SIZE)
            return error_set(error, "\"%.*s\" is not a name", (int)length, next);
        memcpy(names->items[names->count++], name, strlen(name) + 1);
        next += length;
        if (!*next)
            return true;
    }
}

// An option: the member of Options that it sets, the commands that take it, and its help.
typedef struct {
    Field field;
    ReadArgument *read;
    const char *argument; // as --help names it; a flag has none, and a choice shows its words
    unsigned commands;
    const char *help;
} OptionSpec;

#define OPTION(name, member, ...)                                                                  \
    { name, FIELD_OF(Options, member), __VA_ARGS__ }
#define FLAG(name, member) OPTION(name, member, .type = FIELD_FLAG), read_plain, NULL
#define TEXT(name, member, argument)                                                               \
    OPTION(name, member, .type = FIELD_STRING), read_string, argument
#define REPEATED(name, member, argument)                                                           \
    OPTION(name, member, .type = FIELD_STRING), read_repeated, argument
#define CHOICE(name, member, list)                                                                 \
    OPTION(name, member, .type = FIELD_CHOICE, .words = (list)), read_plain, NULL
#define NAMES(name, member, argument)                                                              \
    OPTION(name, member, .type = FIELD_STRING), read_seat_names, argument
#define CHOICES(name, member, list)                                                                \
    OPTION(name, member, .type = FIELD_CHOICES, .words = (list)), read_seat_names, NULL
#define SIZE(name, member) OPTION(name, member, .type = FIELD_SIZE), read_size, "COLSxROWS"
#define NUMBER(name, member, argument, from, to)                                                   \
    OPTION(name, member, .type = FIELD_INT64, .least = (from), .most = (to)), read_plain, argument

static const OptionSpec specs[] = {
    {OPTION("rules", rules, .type = FIELD_STRING), read_rules, "NAME|FILE", IN_STARTING | IN_CHECK,
     "by default arena, or the base of the mods"},
    {REPEATED("mod", mods, "NAME|FILE"), IN_STARTING | IN_CHECK | IN_RULES,
     "lay it over the rules; repeatable, in order"},
    {NUMBER("seed", seed, "N", 0, UINT32_MAX), IN_STARTING,
     "random in play and 1 in sim by default"},
    {OPTION("seeds", seeds, .type = FIELD_STRING), read_seed_range, "FIRST-LAST", IN_SIM,
     "play each of these seeds, and print its summary"},
    {TEXT("difficulty", difficulty, "NAME"), IN_STARTING,
     "easy, normal (the default), hard, dan1 and so on"},
    {OPTION("assist", assists, .type = FIELD_STRING, .words = assist_names), read_assists, NULL,
     IN_TITLE | IN_STARTING, "a longer parry, or half the harm; repeatable"},
    {NAMES("weapon", weapons, "NAME"), IN_STARTING | IN_JOIN, "one that the rules offer"},
    {NUMBER("seats", seats, "N", 1, MAX_SEATS), IN_STARTING,
     "1 to 4; --weapon and --bot take A,B for two"},
    {NUMBER("scale", scale, "N", 1, INT32_MAX), IN_STARTING, "N times the fighters and the ground"},
    {NUMBER("wave", wave, "N", 1, INT32_MAX), IN_STARTING, "start at that wave"},
    {REPEATED("upgrade", upgrades, "NAME"), IN_STARTING, "start with that upgrade; repeatable"},
    {REPEATED("set", changes, "'SECTION.KEY=VALUE'"), IN_STARTING,
     "change a key of the rules; repeatable"},
    {TEXT("input", input, "FILE"), IN_STARTING, "follow a script; in sim, - is standard input"},
    {CHOICES("bot", bots, bot_names), IN_STARTING | IN_JOIN, "a built-in player steers"},
    {TEXT("record", record, "FILE"), IN_STARTING | IN_LIVE, "write a recording"},
    {NUMBER("ticks", ticks, "N", 0, INT32_MAX), IN_PRINTING,
     "stop after N ticks (in sim, 216000 by default)"},
    {FLAG("tally", tally), IN_PRINTING, "add what happened in each wave to the summary"},
    {FLAG("trace", trace), IN_PRINTING, "print each fighter after each tick, as CSV"},
    {FLAG("states", states), IN_PRINTING, "print JSON after each tick or line of a script"},
    {SIZE("screen", screen), IN_PRINTING, "print the last frame as text"},
    {SIZE("asciicast", asciicast), IN_PRINTING, "print the game for asciinema to play"},
    {FLAG("episodes", episodes), IN_SIM, "the script may reset, save and load"},
    {FLAG("resume", resume), IN_PLAY, "go on with the latest unfinished run"},
    {TEXT("code", code, "CODE"), IN_PLAY, "the name by which others find a shared game"},
    {FLAG("public", is_public), IN_PLAY, "open a shared game to every user of this host"},
    {FLAG("private", is_private), IN_PLAY, "open a shared game only to those with its code"},
    {REPEATED("keys", key_files, "FILE"), IN_SERVE, "let in only these public keys; repeatable"},
    {FLAG("open", is_open), IN_SERVE, "let in anyone who has an SSH key"},
    {TEXT("listen", listen, "ADDRESS:PORT"), IN_SERVE, "port 2222 of every address by default"},
    {FLAG("step", step), IN_TITLE | IN_PLAY | IN_LIVE | IN_REPLAY,
     "stop the clock; each . typed runs one tick"},
    {FLAG("exit", exit), IN_STARTING | IN_LIVE | IN_REPLAY,
     "leave when the game, script or recording ends"},
    {FLAG("verify", verify), IN_REPLAY, "check a recording, and print its summary"},
    {FLAG("resolved", resolved), IN_RULES, "print rules with base and like worked out"},
    {FLAG("drawings", drawings), IN_RULES, "list the stock drawings, or print one to edit"},
    {FLAG("json", json), IN_SCORES | IN_PROFILE | 1 << COMMAND_GAMES | 1 << COMMAND_HOST,
     "print it as JSON"},
    {FLAG("diff", diff), IN_CHECK, "list the keys of its base that a file changes"},
    {FLAG("config", config), IN_CHECK, "check settings, not rules; by default your own"},
    {CHOICE("look", look, look_words), IN_DRAWING, "auto is lit where there are 256 colours"},
    {CHOICE("glyphs", glyphs, glyphs_words), IN_DRAWING, "ascii by default"},
    {CHOICE("color", colours, colours_words), IN_DRAWING, "auto honours NO_COLOR"},
    {CHOICE("truecolor", truecolor, colours_words), IN_DRAWING, "whether to send 24-bit colour"},
    {FLAG("colliders", colliders), IN_STARTING | IN_LIVE | IN_REPLAY,
     "draw each collider over the view"},
    {CHOICE("controls", controls, controls_words), IN_DRAWING, "hold needs key releases"},
    {TEXT("player", player, "NAME"), IN_DRAWING | IN_CHECK | IN_PROFILE,
     "whose settings, scores, runs and profile"},
    {TEXT("guest", guest, "NAME"), IN_DRAWING, "a player who must not get past the game"},
    {FLAG("visitor", visitor), IN_TITLE, "a guest who is known by an SSH key"},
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

// "FILE", or "auto|lit|plain".
static ArgumentName argument_name(const OptionSpec *spec) {
    ArgumentName name;
    snprintf(name.text, sizeof name.text, "%s", spec->argument ? spec->argument : "");
    for (const char *const *word = spec->field.words; word && *word; word++)
        text_add_item(name.text, sizeof name.text, "|", *word);
    return name;
}

static bool refuse_missing(const OptionSpec *spec, Error *error) {
    return error_set(error, "--%s needs %s", spec->field.name, argument_name(spec).text);
}

static bool store(Options *options, const OptionSpec *spec, const char *text, Error *error) {
    const Field *field = &spec->field;
    Error cause;
    if (field->type == FIELD_STRING && !*text)
        return refuse_missing(spec, error);
    return spec->read(field, (char *)options + field->offset, text, &cause) ||
           error_set(error, "--%s: %s", field->name, cause.message);
}

static bool refuse_option(int code, const char *argument, Error *error) {
    if (optopt >= FIRST_OPTION_CODE) {
        const OptionSpec *spec = &specs[optopt - FIRST_OPTION_CODE];
        return code == ':' ? refuse_missing(spec, error)
                           : error_set(error, "--%s takes no value", spec->field.name);
    }
    if (optopt != 0)
        return error_set(error, "unknown option \"-%c\"; see kirimai --help", optopt);
    char word[64], name[32], meanings[256] = "";
    snprintf(word, sizeof word, "%.*s", (int)strcspn(argument, "="), argument);
    Suggestion nearest = {.word = word};
    for (size_t i = 0; i < COUNT_OF(specs); i++) {
        snprintf(name, sizeof name, "--%s", specs[i].field.name);
        suggestion_offer(&nearest, name);
        if (strlen(word) > 2 && strncmp(word, name, strlen(word)) == 0)
            text_add_item(meanings, sizeof meanings, " or ", name);
    }
    return *meanings ? error_set(error, "\"%s\" could be %s", word, meanings)
                     : error_set(error, "unknown option \"%s\"%s", word, nearest.advice);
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

// Takes the first operand off, and returns its place among the verbs, or -1.
static int take_verb(Options *options, const CommandSpec *verbs, int count, Suggestion *nearest) {
    *nearest = (Suggestion){.word = *options->operands++};
    options->operand_count--;
    for (int i = 0; i < count; i++) {
        if (strcmp(nearest->word, verbs[i].name) == 0)
            return i;
        suggestion_offer(nearest, verbs[i].name);
    }
    return -1;
}

static bool read_command(Options *options, Error *error) {
    if (options->operand_count == 0)
        return true;
    Suggestion nearest;
    const int place =
        take_verb(options, commands + COMMAND_PLAY, COMMAND_COUNT - COMMAND_PLAY, &nearest);
    if (place < 0)
        return error_set(error, "unknown command \"%s\"%s", nearest.word, nearest.advice);
    options->command = (Command)(COMMAND_PLAY + place);
    return true;
}

static bool read_host_action(Options *options, Error *error) {
    if (options->operand_count == 0)
        return error_set(error, "host needs an ACTION: who, kick, ban, unban, forget or say");
    Suggestion nearest;
    const int action = take_verb(options, host_actions, HOST_ACTION_COUNT, &nearest);
    if (action < 0)
        return error_set(error, "unknown action \"%s\"%s", nearest.word,
                         *nearest.advice ? nearest.advice : "; see kirimai host --help");
    options->host_action = (HostAction)action;
    return action == HOST_WHO || !options->json ||
           error_set(error, "--json is an option of \"kirimai host who\" alone");
}

static bool check_fit(const Options *options, const bool given[], Error *error) {
    const CommandSpec *command = &commands[options->command];
    for (size_t i = 0; i < COUNT_OF(specs); i++) {
        if (!given[i] || applies(&specs[i], options->command))
            continue;
        Command owner = COMMAND_PLAY;
        while (!applies(&specs[i], owner))
            owner = (owner + 1) % COMMAND_COUNT;
        return error_set(error, "--%s is an option of \"kirimai%s%s\", not of \"kirimai%s%s\"",
                         specs[i].field.name, owner == COMMAND_TITLE ? "" : " ",
                         commands[owner].name, *command->name ? " " : "", command->name);
    }
    const CommandSpec *verb =
        options->command == COMMAND_HOST ? &host_actions[options->host_action] : command;
    if (options->operand_count > verb->most_operands)
        return error_set(error, "unexpected argument \"%s\"; see kirimai %s --help",
                         options->operands[verb->most_operands], command->name);
    if (options->operand_count < verb->least_operands)
        return error_set(error, "%s needs a %s", verb->name, verb->operands);
    return true;
}

bool options_parse(Options *options, int count, char **arguments, Error *error) {
    *options = (Options){.assists = NOT_GIVEN};
    for (const OptionSpec *spec = specs; spec < specs + COUNT_OF(specs); spec++) {
        void *member = (char *)options + spec->field.offset;
        if (spec->field.type == FIELD_INT64)
            *(int64_t *)member = NOT_GIVEN;
        else if (spec->field.type == FIELD_CHOICE)
            *(int *)member = NOT_GIVEN;
    }
    bool given[COUNT_OF(specs)] = {false};
    if (!read_options(options, count, arguments, given, error) || !read_command(options, error))
        return false;
    if (options->episodes && !options->input)
        options->input = "-";
    const StringList mods = {options->mods.items, options->mods.count};
    if (options->rules || !mods_find_game(&options->usual_rules, mods))
        options->usual_rules = (Path){"arena"};
    return options->help || options->version ||
           ((options->command != COMMAND_HOST || read_host_action(options, error)) &&
            check_fit(options, given, error));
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
        fprintf(out, "Usage: kirimai %s [OPTION]...%s%s\n%c%s.\n", spec->name,
                *spec->operands ? " " : "", spec->operands, toupper(*spec->help), spec->help + 1);
    }
    if (command == COMMAND_HOST) {
        fputs("\nActions (a key's fingerprint may stand for a NICKNAME):\n", out);
        for (size_t i = 0; i < HOST_ACTION_COUNT; i++)
            print_entry(out, "", host_actions[i].name, host_actions[i].operands,
                        host_actions[i].help);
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
    if (options->visitor && options->guest)
        return visitor_player(options->guest);
    return player_beside_visitors(options->guest ? options->guest : options->player,
                                  options->guest);
}

bool options_want_printing(const Options *options) {
    return options->verify || options->tally || options->trace || options->states ||
           options->ticks != NOT_GIVEN || size_is_given(options->screen) ||
           size_is_given(options->asciicast);
}
