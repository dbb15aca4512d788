#include "match/rewind.h"

#include "match/snapshots.h"

// With these, going back takes under a second.
enum { MOST_FIGHTERS = 10000, MOST_WORK = MOST_FIGHTERS * REWIND_TICKS };

void rewind_fini(Rewind *rewind) {
    game_fini(&rewind->copies[0]);
    game_fini(&rewind->copies[1]);
    *rewind = (Rewind){0};
}

static bool is_too_large(const Game *game) {
    return snapshot_fighters(game) > MOST_FIGHTERS;
}

static bool is_in_wave(const Game *copy, const Game *game) {
    return copy->ticks > game->wave_start.ticks;
}

// The copies lie REWIND_TICKS or more apart, so one of the two is always early enough.
void rewind_follow(Rewind *rewind, const Game *game) {
    const Game *last = &rewind->copies[rewind->newer];
    const bool has_last = is_in_wave(last, game);
    const WaveStart *start = &game->wave_start;
    if (game->ticks - (has_last ? last->ticks : start->ticks) < REWIND_TICKS ||
        game->fighter_ticks - (has_last ? last->fighter_ticks : start->fighter_ticks) <
            WORK_BETWEEN_SNAPSHOTS ||
        is_too_large(game))
        return;
    rewind->newer = !rewind->newer;
    if (!game_copy(&rewind->copies[rewind->newer], game, &(Error){0}))
        rewind_fini(rewind);
}

// The latest copy or checkpoint from which that tick is soon reached, or else the earliest copy.
static Game *start_for(Rewind *rewind, const Game *game, int64_t tick) {
    Game *newer = &rewind->copies[rewind->newer], *older = &rewind->copies[!rewind->newer];
    const WaveStart *start = &game->wave_start;
    if (is_in_wave(newer, game) && newer->ticks <= tick)
        return newer;
    if (is_in_wave(older, game))
        return older;
    const int64_t fighters =
        (game->fighter_ticks - start->fighter_ticks) / (game->ticks - start->ticks);
    if (fighters * (tick - start->ticks) > MOST_WORK)
        return is_in_wave(newer, game) ? newer : NULL;
    Error ignored;
    return game_copy(newer, game, &ignored) && game_restore(newer, start, &ignored) ? newer : NULL;
}

Game *rewind_go_back(Rewind *rewind, const Match *match) {
    const Game *game = &match->game;
    if (is_too_large(game) || game->ticks == game->wave_start.ticks ||
        recording_length(&match->recording) < game->ticks)
        return NULL;
    const int64_t tick = game->ticks - REWIND_TICKS;
    Game *past = start_for(rewind, game, tick);
    while (past && past->ticks < tick)
        if (playback_tick(&match->recording, past, &(Error){0}) != PLAYBACK_SAME)
            return NULL;
    return past && past->ticks < game->ticks ? past : NULL;
}
