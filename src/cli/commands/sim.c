// kirimai sim: a game with no terminal.
#include <unistd.h>

#include "cli/commands/commands.h"
#include "cli/formats.h"
#include "cli/plan.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "ui/match.h"

enum { DEFAULT_SEED = 1, DEFAULT_TICKS = 60 * 60 * TICKS_PER_SECOND };

typedef struct {
    const Options *options;
    Match match;
    int64_t last_tick;
    Progress progress;
    Observation observation;
    EntityList fighters;
} Sim;

// Flushed at once, because a program at the other end of the pipe is waiting for it.
static bool show_states(Sim *sim, Error *error) {
    if (!sim->options->states)
        return true;
    if (!observation_take_all(&sim->observation, &sim->match.game.world, 0))
        return error_out_of_memory(error);
    print_states(&sim->match.game, &sim->observation);
    return output_flush(error);
}

static bool show_trace(Sim *sim, Error *error) {
    if (!sim->options->trace)
        return true;
    sim->fighters.count = 0;
    JOIN (entity, &sim->match.game.world.fighters)
        entity_list_push(&sim->fighters, entity);
    if (sim->fighters.failed)
        return error_out_of_memory(error);
    entity_list_sort(&sim->fighters, entity_comes_before);
    print_trace_rows(&sim->match.game, &sim->fighters);
    return !ferror(stdout) || output_flush(error);
}

static bool show_screen(const Sim *sim, Error *error) {
    const Look look = options_test_look(sim->options);
    Canvas canvas = {0};
    if (!canvas_resize(&canvas, sim->options->screen.columns, sim->options->screen.rows))
        return error_out_of_memory(error);
    match_draw(&sim->match, &look, &canvas);
    print_canvas(&canvas);
    canvas_fini(&canvas);
    return true;
}

static bool goes_on(const Sim *sim) {
    return sim->match.game.ticks < sim->last_tick && !match_is_over(&sim->match);
}

static bool begin_record(Match *match, Error *error) {
    return !match->plan.record ||
           (match_begin_recording(match, true, error) && match_open_record_file(match, error));
}

static bool record_tick(Match *match, Error *error) {
    return !match->plan.record ||
           (recording_add_tick(&match->recording, &match->game, match->buttons, error) &&
            recording_file_keep_up(&match->file, &match->recording, error));
}

static bool run_ticks(Sim *sim, int64_t count, Error *error) {
    for (; count > 0 && goes_on(sim); count--) {
        if (!match_tick(&sim->match, 0, error) || !record_tick(&sim->match, error) ||
            !show_trace(sim, error))
            return false;
        const Census *census = &sim->match.game.world.census;
        progress_show(&sim->progress, sim->match.game.ticks, sim->last_tick, census->all.fighters);
    }
    return true;
}

// With no script, each tick counts as a line.
static bool run_lines(Sim *sim, Error *error) {
    Match *match = &sim->match;
    while (goes_on(sim)) {
        if (match->plan.input && !match_read_line(match, error))
            return false;
        if (match->script_ended)
            break;
        if (!run_ticks(sim, match->plan.input ? match->step.ticks : 1, error) ||
            !show_states(sim, error))
            return false;
    }
    return true;
}

static bool run(Sim *sim, Error *error) {
    const Options *options = sim->options;
    const bool streams = options->trace || options->states;
    if (!begin_record(&sim->match, error))
        return false;
    if (options->trace)
        print_trace_header();
    // It would only garble lines that are going to the same terminal.
    sim->progress = progress_begin(!options->states && !(options->trace && isatty(STDOUT_FILENO)));
    const bool ran = show_states(sim, error) && run_lines(sim, error);
    progress_end(&sim->progress);
    // What was played before a failure is kept too.
    Error second;
    if (!recording_file_flush(&sim->match.file, &sim->match.recording, ran ? error : &second))
        return false;
    if (!ran || streams)
        return ran;
    if (options->screen.columns != NOT_GIVEN)
        return show_screen(sim, error);
    print_summary(&sim->match.game);
    return true;
}

int command_sim(const Options *options) {
    Sim sim = {.options = options,
               .last_tick = options->ticks == NOT_GIVEN ? DEFAULT_TICKS : options->ticks};
    MatchPlan plan = match_plan(options, DEFAULT_SEED);
    plan.unwatched = options->screen.columns == NOT_GIVEN;
    ErrorSink sink = report_sink();
    Error error;
    if (match_open(&sim.match, &plan, &sink) && !run(&sim, &error))
        error_report(&sink, &error);
    match_close(&sim.match);
    observation_fini(&sim.observation);
    entity_list_fini(&sim.fighters);
    return sink.count == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
