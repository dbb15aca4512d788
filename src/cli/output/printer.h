// Prints a match in the form that the options chose: a summary, --trace, --states, --screen or
// --asciicast. `sim` and `replay` both go through it, so they print the same for the same game.
#ifndef KIRIMAI_CLI_OUTPUT_PRINTER_H
#define KIRIMAI_CLI_OUTPUT_PRINTER_H

#include "cli/output/asciicast.h"
#include "cli/output/states.h"
#include "cli/output/wave_log.h"
#include "timing/clock.h"

// What printing remembers from tick to tick. All zeros is safe to pass to printer_fini.
typedef struct {
    const Options *options;
    const Match *match;
    int64_t last_tick;  // at the most, for the progress line
    Micros progress_at; // when that line is next due, or NEVER
    bool shows_progress;
    States states;
    WaveLog log;
    EntityList fighters;
    Scene scene; // kept up only if the match will be drawn, but its cue also for --states
    Cue saved_cues[SCRIPT_SLOTS];
    Asciicast cast;
} Printer;

// Prints what comes before the first tick.
bool printer_begin(Printer *printer, const Options *options, const Match *match, int64_t last_tick,
                   Error *error);
bool printer_after_tick(Printer *printer, Error *error);
// After a script has reset, saved or loaded the game.
void printer_after_command(Printer *printer, ScriptStep step);
// After a line of a script, or where there is none, after each tick.
bool printer_after_line(Printer *printer, Error *error);
// Prints what comes after the last tick of a match that went well.
bool printer_end(Printer *printer, Error *error);
void printer_fini(Printer *printer);

#endif
