// kirimai replay with no terminal: it compares every tick with the recording, and prints the game
// as sim would.
#include "cli/commands/commands.h"
#include "cli/output/printer.h"
#include "cli/report.h"

static bool play_through(Match *match, Printer *printer, const Options *options, Error *error) {
    const Recording *recording = &match->recording;
    const int64_t length = recording_length(recording);
    const bool stops_short = options->ticks != NOT_GIVEN && options->ticks <= length;
    const int64_t last_tick = stops_short ? options->ticks : length;
    Error cause;
    Playback playback = playback_start(recording, &match->game, &cause);
    if (playback == PLAYBACK_SAME && !printer_begin(printer, options, match, last_tick, error))
        return false;
    while (playback == PLAYBACK_SAME && match->game.ticks < last_tick) {
        playback = match_replay_tick(match, recording, &cause);
        if (playback == PLAYBACK_SAME &&
            !(printer_after_tick(printer, error) && printer_after_line(printer, error)))
            return false;
    }
    if (playback != PLAYBACK_SAME)
        return error_at(error, options->operands[0], 0, "%s", cause.message);
    if (recording_is_damaged(recording) && !stops_short) {
        *error = recording->damage;
        return false;
    }
    return printer_end(printer, error);
}

int print_recording(const Options *options) {
    Match match;
    Printer printer = {0};
    Error error;
    const bool loaded = match_load_recording(&match, options->operands[0], &error);
    const bool printed = loaded && play_through(&match, &printer, options, &error);
    printer_fini(&printer);
    match_close(&match);
    return printed ? EXIT_SUCCESS : report_failure(&error);
}
