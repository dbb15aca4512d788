// kirimai sim: a game with no terminal.
#include <inttypes.h>

#include "cli/commands/commands.h"
#include "cli/output/printer.h"
#include "cli/plan.h"
#include "cli/report.h"
#include "match/record.h"
#include "match/snapshots.h"

enum { DEFAULT_SEED = 1, DEFAULT_TICKS = 60 * 60 * TICKS_PER_SECOND };

typedef struct {
    Match match;
    Printer printer;
    int64_t last_tick; // of each game
    uint32_t first_seed;
    Snapshots slots;
} Sim;

static bool goes_on(const Sim *sim) {
    return sim->match.game.ticks < sim->last_tick && !match_is_over(&sim->match);
}

static bool begin_record(Match *match, Error *error) {
    return !match->plan.record ||
           (match_begin_recording(match, true, error) && match_open_record_file(match, error));
}

static bool is_written(const Match *match, Error *error) {
    if (match->unwritten.message[0])
        *error = match->unwritten;
    return !match->unwritten.message[0];
}

static bool run_step(Sim *sim, ScriptStep step, Error *error) {
    if (step.kind != STEP_PLAY) {
        printer_after_command(&sim->printer, step);
        return snapshots_run_step(&sim->slots, &sim->match, sim->first_seed, error);
    }
    for (; step.ticks > 0 && goes_on(sim); step.ticks--)
        if (!match_tick(&sim->match, (TickInput){0}, error) || !is_written(&sim->match, error) ||
            !printer_after_tick(&sim->printer, error))
            return false;
    return true;
}

// With no script, each tick counts as a line.
static bool run_lines(Sim *sim, Error *error) {
    Match *match = &sim->match;
    while (goes_on(sim) || match->plan.has_episodes) {
        if (match->plan.input && !match_read_line(match, error))
            return false;
        if (match->script_ended)
            break;
        if (!run_step(sim, match->plan.input ? match->step : (ScriptStep){.ticks = 1}, error) ||
            !printer_after_line(&sim->printer, error))
            return false;
    }
    return true;
}

static bool run(Sim *sim, const Options *options, Error *error) {
    Match *match = &sim->match;
    if (!begin_record(match, error))
        return false;
    const bool ran = printer_begin(&sim->printer, options, match, sim->last_tick, error) &&
                     run_lines(sim, error);
    match_flush_record_file(match); // What was played before a failure is kept too.
    return ran && is_written(match, error) && printer_end(&sim->printer, error);
}

// The rules are read once, and each game follows the script from its start.
static bool run_seeds(Sim *sim, const Options *options, ErrorSink *sink, Error *error) {
    Match *match = &sim->match;
    for (int64_t nth = 0; nth < options->seeds.count && script_rewind(&match->script, sink);
         nth++) {
        printer_fini(&sim->printer);
        match->step = (ScriptStep){0};
        match->script_ended = false;
        if (nth > 0 && !match_reset(match, options->seeds.first + (uint32_t)nth, error))
            return false;
        Error cause;
        if (!run(sim, options, &cause))
            return error_set(error, "seed %" PRIu32 ": %s", match->plan.setup.seed, cause.message);
        if (!output_flush(error))
            return false;
    }
    return true;
}

int command_sim(const Options *options) {
    const bool has_seeds = options->seeds.count > 0;
    const MatchPlan plan = match_plan(options, has_seeds ? options->seeds.first : DEFAULT_SEED);
    Sim sim = {.last_tick = options->ticks == NOT_GIVEN ? DEFAULT_TICKS : options->ticks,
               .first_seed = plan.setup.seed};
    ErrorSink sink = report_sink();
    Error error;
    const bool failed =
        open_asked_match(&sim.match, &plan, options, &sink) &&
        !(has_seeds ? run_seeds(&sim, options, &sink, &error) : run(&sim, options, &error));
    printer_fini(&sim.printer);
    if (failed)
        error_report(&sink, &error);
    snapshots_fini(&sim.slots);
    match_close(&sim.match);
    return report_status(&sink);
}
