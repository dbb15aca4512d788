// kirimai sim: a game with no terminal.
#include "cli/commands/commands.h"
#include "cli/output/printer.h"
#include "cli/plan.h"
#include "cli/report.h"

enum { DEFAULT_SEED = 1, DEFAULT_TICKS = 60 * 60 * TICKS_PER_SECOND };

typedef struct {
    Match match;
    Printer printer;
    int64_t last_tick; // of each game
    uint32_t first_seed;
    SavedMatch *slots[SCRIPT_SLOTS];
} Sim;

static bool goes_on(const Sim *sim) {
    return sim->match.game.ticks < sim->last_tick && !match_is_over(&sim->match);
}

static bool begin_record(Match *match, Error *error) {
    return !match->plan.record ||
           (match_begin_recording(match, true, error) && match_open_record_file(match, error));
}

static bool record_tick(Match *match, Error *error) {
    return !match->plan.record ||
           (recording_add_input(&match->recording, &match->game, match->input, error) &&
            recording_file_keep_up(&match->file, &match->recording, error));
}

static bool run_ticks(Sim *sim, int64_t count, Error *error) {
    for (; count > 0 && goes_on(sim); count--)
        if (!match_tick(&sim->match, 0, error) || !record_tick(&sim->match, error) ||
            !printer_after_tick(&sim->printer, error))
            return false;
    return true;
}

static bool save(Sim *sim, int64_t slot, Error *error) {
    if (!sim->slots[slot])
        sim->slots[slot] = calloc(1, sizeof(SavedMatch));
    return sim->slots[slot] ? match_save(&sim->match, sim->slots[slot], error)
                            : error_out_of_memory(error);
}

// The script has refused to load a slot that it did not save.
static bool run_step(Sim *sim, ScriptStep step, Error *error) {
    switch (step.kind) {
    case STEP_RESET:
        return match_reset(
            &sim->match,
            step.operand == SCRIPT_SAME_SEED ? sim->first_seed : (uint32_t)step.operand, error);
    case STEP_SAVE:
        return save(sim, step.operand, error);
    case STEP_LOAD:
        return match_load(&sim->match, sim->slots[step.operand], error);
    default:
        return run_ticks(sim, step.ticks, error);
    }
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
    // What was played before a failure is kept too.
    Error second;
    return recording_file_flush(&match->file, &match->recording, ran ? error : &second) && ran &&
           printer_end(&sim->printer, error);
}

int command_sim(const Options *options) {
    MatchPlan plan = match_plan(options, DEFAULT_SEED);
    plan.unwatched = !printer_draws(options);
    Sim sim = {.last_tick = options->ticks == NOT_GIVEN ? DEFAULT_TICKS : options->ticks,
               .first_seed = plan.setup.seed};
    ErrorSink sink = report_sink();
    Error error;
    const bool failed = match_open(&sim.match, &plan, &sink) && !run(&sim, options, &error);
    printer_fini(&sim.printer);
    if (failed)
        error_report(&sink, &error);
    for (int slot = 0; slot < SCRIPT_SLOTS; slot++) {
        if (sim.slots[slot])
            saved_match_fini(sim.slots[slot]);
        free(sim.slots[slot]);
    }
    match_close(&sim.match);
    return sink.count == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
