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

// A tally that began at a checkpoint is counted again from the start, in a game of its own. It
// fails, and leaves the tally as it was, if the ticks do not play as they were recorded.
bool tally_complete(Tally *tally, const Recording *recording, Error *error);

#endif
