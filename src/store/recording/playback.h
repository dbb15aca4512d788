// Plays a recording's input into a game, and compares what comes of it with what was recorded.
#ifndef KIRIMAI_STORE_RECORDING_PLAYBACK_H
#define KIRIMAI_STORE_RECORDING_PLAYBACK_H

#include "game/queries/tally.h"
#include "store/recording/recording.h"

// Unless it is the same, `error` says what differs at which tick, or what failed.
typedef enum { PLAYBACK_SAME, PLAYBACK_DIFFERS, PLAYBACK_FAILED } Playback;

// Compares a game as game_init leaves it.
Playback playback_start(const Recording *recording, const Game *game, Error *error);
// Runs the game's next tick, which the recording must have.
Playback playback_tick(const Recording *recording, Game *game, Error *error);

typedef void (*TickVisit)(const Game *game, const Tally *tally, void *context);

// Plays from the start up to that tick, into a game and a tally that are all zeros, and calls
// `visit`, unless it is NULL, after each tick. It stops short, and returns false, if the game
// differs or would take over a second or two. Call game_fini either way.
bool playback_recount(const Recording *recording, Game *game, Tally *tally, int64_t last_tick,
                      TickVisit visit, void *context);
// Recounts a tally that began at a checkpoint. If that stops short, the tally stays as it was.
bool tally_complete(Tally *tally, const Recording *recording);

#endif
