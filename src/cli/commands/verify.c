// kirimai replay --verify: plays a recording with no terminal, and compares every tick.
#include "cli/commands/commands.h"
#include "cli/formats.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "ui/match.h"

static Playback play_through(Match *match, Error *error) {
    const Game *game = &match->game;
    const int64_t length = recording_length(&match->recording);
    Progress progress = progress_begin(true);
    Playback playback = playback_start(&match->recording, game, error);
    while (playback == PLAYBACK_SAME && game->ticks < length) {
        playback = match_replay_tick(match, error);
        progress_show(&progress, game->ticks, length, game->world.census.all.fighters);
    }
    progress_end(&progress);
    return playback;
}

static bool verify(Match *match, const char *path, Error *error) {
    Error cause;
    if (!match_load_recording(match, path, error))
        return false;
    match->plan.unwatched = true;
    match->keeps_snapshots = false;
    if (play_through(match, &cause) != PLAYBACK_SAME)
        return error_at(error, path, 0, "%s", cause.message);
    *error = match->recording.damage;
    return !recording_is_damaged(&match->recording);
}

int verify_recording(const Options *options) {
    Match match;
    Error error;
    const bool verified = verify(&match, options->operands[0], &error);
    if (verified)
        print_summary(&match.game);
    match_close(&match);
    return verified ? EXIT_SUCCESS : report_failure(&error);
}
