#include "cli/output/printer.h"

#include <unistd.h>

#include "cli/drawing.h"
#include "cli/report.h"

bool printer_draws(const Options *options) {
    return size_is_given(options->screen) || size_is_given(options->asciicast);
}

static Palette palette_for(const Options *options, const Look *look) {
    if (!prints_colour(options))
        return size_is_given(options->screen) ? PALETTE_NONE : PALETTE_STYLES;
    return look->truecolor ? PALETTE_24_BIT : PALETTE_256;
}

bool printer_begin(Printer *printer, const Options *options, const Match *match, int64_t last_tick,
                   Error *error) {
    // Progress would only garble lines that are going to the same terminal.
    const bool streams = options->trace || size_is_given(options->asciicast);
    *printer = (Printer){
        .options = options,
        .match = match,
        .last_tick = last_tick,
        .progress = progress_begin(!options->states && !(streams && isatty(STDOUT_FILENO)))};
    if (options->trace)
        print_trace_header();
    if (!size_is_given(options->asciicast))
        return printer_after_line(printer, error);
    const Look look = look_for_show(options);
    printer->cast =
        (Asciicast){.look = look, .palette = palette_for(options, &look), .size = options->asciicast};
    return asciicast_begin(&printer->cast, match, error);
}

static bool print_trace(Printer *printer, Error *error) {
    const Game *game = &printer->match->game;
    printer->fighters.count = 0;
    JOIN (entity, &game->world.fighters)
        entity_list_push(&printer->fighters, entity);
    if (printer->fighters.failed)
        return error_out_of_memory(error);
    entity_list_sort(&printer->fighters, entity_comes_before);
    print_trace_rows(game, &printer->fighters);
    return true;
}

bool printer_after_tick(Printer *printer, Error *error) {
    const Options *options = printer->options;
    const Game *game = &printer->match->game;
    progress_show(&printer->progress, game->ticks, printer->last_tick,
                  game->world.census.all.fighters);
    if (options->trace && !print_trace(printer, error))
        return false;
    if (size_is_given(options->asciicast) && !asciicast_follow(&printer->cast, printer->match, error))
        return false;
    return !ferror(stdout) || output_flush(error);
}

// Flushed at once, because a program at the other end of the pipe is waiting for it.
bool printer_after_line(Printer *printer, Error *error) {
    const Match *match = printer->match;
    if (!printer->options->states)
        return true;
    if (!observation_take_all(&printer->observation, &match->game.world, match->plan.viewer))
        return error_out_of_memory(error);
    print_states(&match->game, &printer->observation);
    return output_flush(error);
}

static bool print_screen(const Printer *printer, Error *error) {
    const Options *options = printer->options;
    const Look look = look_for_test(options);
    Canvas canvas = {0};
    if (!canvas_resize(&canvas, options->screen.columns, options->screen.rows))
        return error_out_of_memory(error);
    match_draw(printer->match, &look, &canvas);
    screen_write(stdout, &canvas, palette_for(options, &look));
    canvas_fini(&canvas);
    return true;
}

bool printer_end(Printer *printer, Error *error) {
    const Options *options = printer->options;
    progress_end(&printer->progress);
    if (size_is_given(options->screen))
        return print_screen(printer, error);
    if (size_is_given(options->asciicast))
        return asciicast_end(&printer->cast, printer->match, error);
    if (!options->trace && !options->states)
        print_summary(&printer->match->game);
    return true;
}

void printer_fini(Printer *printer) {
    progress_end(&printer->progress);
    observation_fini(&printer->observation);
    entity_list_fini(&printer->fighters);
    asciicast_fini(&printer->cast);
}
