// A recording that the player has chosen to keep is pinned, and is then never pruned. Its pin is an
// empty file beside it, so the recording is still found where it was.
#ifndef KIRIMAI_STORE_RUNS_PINS_H
#define KIRIMAI_STORE_RUNS_PINS_H

#include "store/runs/recording_dir.h"

// A guest's pinned bytes are a part of ARCHIVE_MAX_BYTES, and leave room there for the latest game.
enum { GUEST_MAX_PINS = 10, GUEST_MAX_PINNED_BYTES = 16 << 20 };

// Only PIN_FAILED sets an error.
typedef enum { PIN_DONE, PIN_NO_RECORDING, PIN_NO_ROOM, PIN_FAILED } PinResult;

bool pin_is_set(const Player *player, uint64_t id);
PinResult pin_set(const Player *player, uint64_t id, Error *error);
// The recording stays until a later game prunes it.
PinResult pin_clear(const Player *player, uint64_t id, Error *error);
// Takes the pinned ones out of a list of the player's recordings, and returns their size in bytes.
int64_t pins_leave_out(RecordingDir *dir, const Player *player);

#endif
