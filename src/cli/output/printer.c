#include "cli/output/printer.h"

#include <inttypes.h>
#include <unistd.h>

#include "cli/drawing.h"
#include "cli/output/json.h"
#include "cli/output/summary.h"
#include "cli/output/trace.h"
#include "cli/report.h"

enum { PROGRESS_WIDTH = 58 };

// A line on standard error that shows how far a long job has come. It appears only on a terminal
// to which nothing else is going, and only after the first second.
static Micros first_progress_at(const Options *options) {
    const bool streams = options->trace || size_is_given(options->asciicast);
    const bool is_wanted = !options->states && !(streams && isatty(STDOUT_FILENO));
    return is_wanted && isatty(STDERR_FILENO) ? clock_now() + SECOND : NEVER;
}

static void show_progress(Printer *printer, const Game *game) {
    if (printer->progress_at == NEVER || clock_now() < printer->progress_at)
        return;
    char text[96];
    snprintf(text, sizeof text, "tick %" PRId64 " of at most %" PRId64 ", %d fighters", game->ticks,
             printer->last_tick, game->world.census.all.fighters);
    fprintf(stderr, "\r%-*s", PROGRESS_WIDTH, text);
    printer->shows_progress = true;
    printer->progress_at = clock_now() + SECOND / 4;
}

static void wipe_progress(Printer *printer) {
    if (printer->shows_progress)
        fprintf(stderr, "\r%*s\r", PROGRESS_WIDTH, "");
    printer->shows_progress = false;
}

static bool draws(const Options *options) {
    return size_is_given(options->screen) || size_is_given(options->asciicast);
}

static ColourDepth depth_for(const Options *options, const Look *look) {
    return !prints_colour(options) ? DEPTH_NONE : look->truecolor ? DEPTH_DIRECT : DEPTH_256;
}

bool printer_begin(Printer *printer, const Options *options, const Match *match, int64_t last_tick,
                   Error *error) {
    *printer = (Printer){.options = options,
                         .match = match,
                         .last_tick = last_tick,
                         .progress_at = first_progress_at(options)};
    if (draws(options))
        printer->scene = scene_of(&match->game.world, match->plan.viewer);
    if (options->tally && !wave_log_follow(&printer->log, &match->game.world))
        return error_out_of_memory(error);
    if (options->trace)
        print_trace_header();
    if (!size_is_given(options->asciicast))
        return printer_after_line(printer, error);
    const Look look = look_for_show(options);
    printer->cast = (Asciicast){.game = &match->game,
                                .scene = &printer->scene,
                                .look = look,
                                .depth = depth_for(options, &look),
                                .size = options->asciicast};
    return asciicast_begin(&printer->cast, error);
}

// The cue costs ten times what a tick does, and --screen shows only the last. A script may end on
// any tick, but otherwise the last few seconds are enough.
static bool needs_cue(const Printer *printer) {
    const Options *options = printer->options;
    const Match *match = printer->match;
    const bool is_near_end = printer->last_tick - match->game.ticks < CUE_RUN_UP;
    return options->states || size_is_given(options->asciicast) ||
           (size_is_given(options->screen) && (match->plan.input || is_near_end));
}

bool printer_after_tick(Printer *printer, Error *error) {
    const Options *options = printer->options;
    const Game *game = &printer->match->game;
    show_progress(printer, game);
    if (draws(options))
        scene_advance(&printer->scene, &game->world);
    if (needs_cue(printer))
        cue_advance(&printer->scene.cue, &game->world, printer->match->plan.viewer, USUAL_REACTION,
                    0);
    if (options->states)
        states_note_tick(&printer->states, game);
    if ((options->trace && !print_trace_rows(game, &printer->fighters)) ||
        (options->tally && !wave_log_follow(&printer->log, &game->world)))
        return error_out_of_memory(error);
    if (size_is_given(options->asciicast) && !asciicast_follow(&printer->cast, error))
        return false;
    return !ferror(stdout) || output_flush(error);
}

void printer_after_command(Printer *printer, ScriptStep step) {
    if (step.kind == STEP_SAVE)
        printer->saved_cues[step.operand] = printer->scene.cue;
    else
        printer->scene.cue = step.kind == STEP_LOAD ? printer->saved_cues[step.operand] : (Cue){0};
}

// Flushed at once, because a program at the other end of the pipe is waiting for it.
bool printer_after_line(Printer *printer, Error *error) {
    const Match *match = printer->match;
    if (!printer->options->states)
        return true;
    return print_state(&printer->states, match, &printer->scene.cue) ? output_flush(error)
                                                                     : error_out_of_memory(error);
}

static bool print_screen(const Printer *printer, Error *error) {
    const Options *options = printer->options;
    const Look look = look_for_test(options);
    Canvas canvas = {0};
    if (!canvas_resize(&canvas, options->screen.columns, options->screen.rows))
        return error_out_of_memory(error);
    const Game *game = &printer->match->game;
    scene_draw(&printer->scene, &game->world, game->ticks, &look, &canvas);
    Bytes text = {0};
    screen_write(&canvas, depth_for(options, &look), &text);
    const bool is_whole = !text.failed || error_out_of_memory(error);
    if (is_whole)
        fwrite(text.items, 1, text.count, stdout);
    bytes_fini(&text);
    canvas_fini(&canvas);
    return is_whole;
}

static bool print_summary(const Printer *printer, Error *error) {
    if (!print_summary_head(printer->match, false))
        return error_out_of_memory(error);
    print_summary_tail(printer->match);
    if (printer->options->tally) {
        wave_log_print(&printer->log);
        print_deeds(printer->match);
    }
    json_print("}\n");
    return true;
}

bool printer_end(Printer *printer, Error *error) {
    const Options *options = printer->options;
    wipe_progress(printer);
    if (size_is_given(options->screen))
        return print_screen(printer, error);
    if (size_is_given(options->asciicast))
        return asciicast_end(&printer->cast, error);
    return options->trace || options->states || print_summary(printer, error);
}

void printer_fini(Printer *printer) {
    wipe_progress(printer);
    wave_log_fini(&printer->log);
    states_fini(&printer->states);
    entity_list_fini(&printer->fighters);
    asciicast_fini(&printer->cast);
}
