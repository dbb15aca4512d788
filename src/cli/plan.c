#include "cli/plan.h"

#include "base/text.h"
#include "cli/report.h"
#include "store/rules/reader.h"

const char *rules_asked_for(const Options *options) {
    return options->rules ? options->rules : options->usual_rules.text;
}

Layers layers_asked_for(const Options *options) {
    Layers layers = {.mods = {options->mods.items, options->mods.count},
                     .sets = {options->changes.items, options->changes.count}};
    if (options->difficulty)
        snprintf(layers.difficulty, sizeof layers.difficulty, "%s", options->difficulty);
    return layers;
}

// A script keeps the first seat, and bots take those after it.
static int first_bot_seat(const Options *options) {
    return options->input ? 1 : 0;
}

int seats_asked_for(const Options *options) {
    if (options->seats != NOT_GIVEN)
        return (int)options->seats;
    if (options->weapons.count > 1)
        return options->weapons.count;
    if (options->bots.count > 1)
        return int_min(first_bot_seat(options) + options->bots.count, MAX_SEATS);
    return 0;
}

bool leaves_seats_open(const Options *options) {
    return !options->resume && !options->input && options->bots.count <= 1 &&
           options->weapons.count <= 1;
}

// One name serves every seat.
static const char *name_at(const SeatNames *names, int place) {
    if (place < 0 || names->count == 0 || (names->count > 1 && place >= names->count))
        return NULL;
    return names->items[names->count > 1 ? place : 0];
}

static SeatPlan seat_plan(const Options *options, int seat) {
    const char *bot = name_at(&options->bots, seat - first_bot_seat(options));
    SeatPlan plan = {.has_bot = bot,
                     .bot = bot ? (BotKind)text_index(bot_names, bot) : BOT_NONE,
                     .weapon = name_at(&options->weapons, seat)};
    // One keyboard steers one hero.
    if (options->command == COMMAND_PLAY && !options->input && !bot && seat > 0) {
        plan.has_bot = true;
        plan.bot = BOT_SKILLED;
    }
    return plan;
}

MatchPlan match_plan(const Options *options, uint32_t default_seed) {
    MatchPlan plan = {
        .rules = rules_asked_for(options),
        .layers = layers_asked_for(options),
        .assists = options->assists == NOT_GIVEN ? 0 : options->assists,
        .setup = {.seed = options->seed == NOT_GIVEN ? default_seed : (uint32_t)options->seed,
                  .scale = options->scale == NOT_GIVEN ? 1 : (int)options->scale,
                  .seats = seats_asked_for(options),
                  .first_wave = options->wave == NOT_GIVEN ? 0 : (int)options->wave},
        .upgrades = {options->upgrades.items, options->upgrades.count},
        .input = options->input,
        .has_episodes = options->episodes,
        .record = options->record,
    };
    for (int seat = 0; seat < MAX_SEATS; seat++)
        plan.seats[seat] = seat_plan(options, seat);
    return plan;
}

bool open_asked_match(Match *match, const MatchPlan *plan, const Options *options,
                      ErrorSink *sink) {
    ErrorSink warnings = report_sink();
    const RulesRequest request = {.follow_base = true,
                                  .layers = plan->layers,
                                  .clashes = &warnings,
                                  .hides_folders = options->guest};
    return match_open_with(match, plan, rules_load_as(plan->rules, &request, sink), sink);
}
