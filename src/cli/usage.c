#include "cli/usage.h"

#include <string.h>

#include "base/text.h"
#include "cli/plan.h"
#include "net/lobby_state.h"
#include "store/rules/mods.h"
#include "store/rules/reader.h"
#include "store/rules/value.h"

// It reads the rules if no option says. It is 0 if they are faulty.
static int seats_planned(const Options *options) {
    int seats = seats_asked_for(options);
    if (seats > 0)
        return seats;
    const Layers layers = layers_asked_for(options);
    Rules *rules = rules_load_with(rules_asked_for(options), &layers, &(ErrorSink){0});
    seats = rules ? rules->game.seats : 0;
    rules_free(rules);
    return seats;
}

static bool check_output(const Options *options, Error *error) {
    const int forms = options->trace + options->states + size_is_given(options->screen) +
                      size_is_given(options->asciicast);
    if (forms > 1)
        return error_set(error, "give at most one of --trace, --states, --screen and --asciicast");
    if (forms > 0 && (options->tally || options->seeds.count > 0))
        return error_set(
            error,
            "--%s is for summaries, so it takes no --trace, --states, --screen or --asciicast",
            options->tally ? "tally" : "seeds");
    if (options->seeds.count > 0 && options->seed != NOT_GIVEN)
        return error_set(error, "give either --seed or --seeds");
    if (options->seeds.count > 0 && options->record)
        return error_set(error, "a recording holds one game, so --seeds takes no --record");
    if (options->episodes && !options->states)
        return error_set(error, "--episodes needs --states");
    if (options->episodes && options->record)
        return error_set(error,
                         "a recording holds one unbroken game, so --episodes takes no --record");
    if (options->step && options_want_printing(options))
        return error_set(error, "--step needs a terminal, and --verify, --ticks, --tally, --trace, "
                                "--states, --screen and --asciicast use none");
    return true;
}

static bool check_names(const char *option, const SeatNames *names, int seats, const char *which,
                        Error *error) {
    return names->count <= 1 || names->count == seats ||
           error_set(error, "--%s has %d names for %d seat%s%s; give one for all, or one for each",
                     option, names->count, seats, seats == 1 ? "" : "s", which);
}

static bool check_seats(const Options *options, Error *error) {
    if (options->command == COMMAND_PLAY && options->input && strcmp(options->input, "-") == 0)
        return error_set(error, "--input - is for sim only: play reads keys from standard input");
    const int seats = seats_asked_for(options);
    if (options->input && options->bots.count > 0 && seats_planned(options) <= 1)
        return error_set(error, "give either %s or --bot: only one can steer the hero",
                         options->episodes ? "--episodes" : "--input");
    return check_names("weapon", &options->weapons, seats, "", error) &&
           check_names("bot", &options->bots, seats - (options->input != NULL),
                       options->input ? " beside the script's" : "", error);
}

static bool check_sharing(const Options *options, Error *error) {
    GameCode code;
    if (options->command == COMMAND_JOIN && (options->weapons.count > 1 || options->bots.count > 1))
        return error_set(error, "join takes one seat, so give one --weapon and one --bot");
    if (options->is_private && options->is_public)
        return error_set(error, "--private and --public exclude each other: every user of the host "
                                "can read a public game's code");
    if (options->is_private && options->resume)
        return error_set(error, "--private is for a new game; a run that was private stays so");
    if ((options->code || options->is_private || (options->is_public && !options->resume)) &&
        (!leaves_seats_open(options) || seats_planned(options) == 1))
        return error_set(
            error, "--code, --private and --public are for a new shared game: give --seats 2 or "
                   "more, and no --input or list of bots or weapons");
    return !options->code || game_code_parse(&code, options->code, error);
}

// A pipe can be read only once, so it says what it lacks when the game reads it.
static bool reads_a_pipe(const Options *options) {
    bool found = rules_are_piped(rules_asked_for(options));
    for (int i = 0; i < options->mods.count; i++)
        found |= rules_are_piped(options->mods.items[i]);
    return found;
}

static bool check_difficulty(const Options *options, Error *error) {
    const char *name = options->difficulty;
    if (!name || text_index(usual_difficulties, name) >= 0 ||
        (reads_a_pipe(options) && strlen(name) < NAME_SIZE))
        return true;
    const Layers mods = {.mods = layers_asked_for(options).mods};
    Rules *rules = rules_load_with(rules_asked_for(options), &mods, &(ErrorSink){0});
    int index;
    const bool is_known =
        !rules || rules_find_choice(rules, SECTION_DIFFICULTY, name, &index, error);
    rules_free(rules);
    return is_known || error_set(error, "--difficulty: %s", error->message);
}

static bool chooses_a_game(const Options *options) {
    return options->rules || options->input || options->seed != NOT_GIVEN || options->difficulty ||
           options->scale != NOT_GIVEN || options->seats != NOT_GIVEN ||
           options->wave != NOT_GIVEN || options->bots.count > 0 || options->weapons.count > 0 ||
           options->mods.count > 0 || options->upgrades.count > 0 || options->changes.count > 0 ||
           options->assists != NOT_GIVEN;
}

static bool check_player(const Options *options, Error *error) {
    if (options->guest && options->record)
        return error_set(error, "--record is not for a guest, who writes only to a folder of "
                                "their own; their best and latest games are kept there");
    if (options->visitor && (options->player || options->guest || options->step))
        return error_set(
            error,
            "a visitor is known by an SSH key, so --visitor takes no --player, --guest or --step");
    if (options->player && options->guest)
        return error_set(error, "give either --player or --guest");
    const char *name = options->guest ? options->guest : options->player;
    return !name || player_check_name(name, error);
}

bool usage_check(const Options *options, Error *error) {
    const bool names_rules = options->rules || options->mods.count > 0;
    if (options->command == COMMAND_CHECK && !options->config && !names_rules &&
        options->operand_count == 0)
        return error_set(error, "check needs a FILE, or --config");
    if (options->config && (names_rules || options->diff))
        return error_set(error,
                         "--config is for settings, so it takes no --rules, --mod or --diff");
    if (options->command == COMMAND_RULES && options->mods.count > 0 && !options->resolved)
        return error_set(error, "rules are printed with their mods only by --resolved");
    if (options->command == COMMAND_SERVE && !options->is_open && options->key_files.count == 0)
        return error_set(error, "serve needs --keys FILE, to let in only the public keys in that "
                                "file, or --open, to let in anyone");
    if (options->is_open && options->key_files.count > 0)
        return error_set(error, "--open lets in anyone, and --keys only some; give one of them");
    if (options->resolved && options->drawings)
        return error_set(error, "--resolved is for rules, so it cannot go with --drawings");
    if (options->resolved && options->operand_count == 0 && !names_rules)
        return error_set(error, "--resolved needs the NAME or FILE of some rules");
    if (options->resume && chooses_a_game(options))
        return error_set(error,
                         "--resume goes on with a run as it was, so it takes no --rules, "
                         "--mod, --seed, --difficulty, --assist, --weapon, --seats, --scale, "
                         "--wave, --upgrade, --set, --input or --bot");
    return check_difficulty(options, error) && check_output(options, error) &&
           check_seats(options, error) && check_sharing(options, error) &&
           check_player(options, error);
}
