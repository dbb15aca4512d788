#include "store/recording/playback.h"

#include <inttypes.h>

#include "store/recording/format.h"

// About forty journeys' worth.
enum { MOST_FIGHTER_TICKS = 2500000 };

static Playback differs(const Game *game, const char *what, const char *detail, Error *error) {
    error_set(error, "the first difference is at tick %" PRId64 ": %s%s", game->ticks, what,
              detail);
    return PLAYBACK_DIFFERS;
}

// A file may have been cut between its last tick and the line that belongs after it.
static bool may_be_cut_here(const Recording *recording, const Game *game) {
    return game->ticks == recording_length(recording) && !recording_has_ended(recording);
}

static Playback compare_checkpoint(const Recording *recording, const Game *game, Error *error) {
    const WaveStart *recorded = recording_checkpoint(recording, game->ticks);
    const bool starts = game->wave_start.ticks == game->ticks;
    if (recorded->ticks != game->ticks)
        return !starts || may_be_cut_here(recording, game)
                   ? PLAYBACK_SAME
                   : differs(game, "a wave starts that the recording does not have", "", error);
    if (!starts)
        return differs(game, "the recording's next wave does not start", "", error);
    const char *field = checkpoint_difference(recorded, &game->wave_start, &recording->header);
    return field ? differs(game, "the checkpoint has another ", field, error) : PLAYBACK_SAME;
}

static Playback compare_ending(const Recording *recording, const Game *game, Error *error) {
    const Ending *ending = &recording->ending;
    if (!recording_has_ended(recording) || ending->ticks != game->ticks)
        return !game_is_over(game) || may_be_cut_here(recording, game)
                   ? PLAYBACK_SAME
                   : differs(game, "the game ends, and the recording goes on", "", error);
    const Ending played = ending_of(game);
    const char *field = played.outcome != ending->outcome ? "outcome"
                        : played.winner != ending->winner ? "winner"
                        : played.wave != ending->wave     ? "wave"
                        : played.score != ending->score   ? "score"
                        : played.hash != ending->hash     ? "hash"
                                                          : NULL;
    return field ? differs(game, "the game ends with another ", field, error) : PLAYBACK_SAME;
}

Playback playback_start(const Recording *recording, const Game *game, Error *error) {
    return compare_checkpoint(recording, game, error);
}

Playback playback_tick(const Recording *recording, Game *game, Error *error) {
    const RecordedTick tick = recording->ticks.items[game->ticks];
    if (!game_tick(game, tick.input, error))
        return PLAYBACK_FAILED;
    if (tick_check(game) != tick.check)
        return differs(game, "the hash is not the recorded one", "", error);
    const Playback checkpoint = compare_checkpoint(recording, game, error);
    return checkpoint == PLAYBACK_SAME ? compare_ending(recording, game, error) : checkpoint;
}

bool playback_recount(const Recording *recording, Game *game, Tally *tally, int64_t last_tick,
                      TickVisit visit, void *context) {
    Error ignored;
    if (recording_checkpoint(recording, last_tick)->fighter_ticks > MOST_FIGHTER_TICKS ||
        !game_init(game, recording->rules, recording->header.setup, &ignored))
        return false;
    while (game->ticks < last_tick) {
        if (game->ticks == recording_length(recording) ||
            game->fighter_ticks > MOST_FIGHTER_TICKS ||
            playback_tick(recording, game, &ignored) != PLAYBACK_SAME)
            return false;
        tally_from_events(tally, &game->world);
        if (visit)
            visit(game, tally, context);
    }
    return true;
}

bool tally_complete(Tally *tally, const Recording *recording) {
    if (tally->first_tick == 0)
        return true;
    Tally whole = {0};
    Game game = {0};
    const bool is_whole =
        playback_recount(recording, &game, &whole, tally->first_tick + tally->ticks, NULL, NULL);
    game_fini(&game);
    if (is_whole)
        *tally = whole;
    return is_whole;
}
