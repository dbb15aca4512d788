// A game as a file holds it: all that is needed to play it again, and to tell whether it came out
// the same. An unfinished run is a recording that has not ended. See kirimai-recording(5).
#ifndef KIRIMAI_STORE_RECORDING_RECORDING_H
#define KIRIMAI_STORE_RECORDING_RECORDING_H

#include "game/game.h"
#include "player/buttons.h"
#include "store/fs/player.h"
#include "store/text/fields.h"

enum {
    RECORDING_FORMAT = 1,
    RECORDING_MAX_BYTES = 8 << 20,
    RECORDING_MAX_TICKS = 6 * 60 * 60 * TICKS_PER_SECOND,
};

typedef enum { DRIVER_KEYS, DRIVER_BOT, DRIVER_SCRIPT, DRIVER_STEP } Driver;

// Who played what. It decides a game's place in the scores.
typedef struct {
    char program[NAME_SIZE]; // the version that began it
    uint64_t id;             // of a run that is kept, or 0
    char player[PLAYER_NAME_MAX_BYTES + 1];
    char rules[NAME_SIZE];
    uint64_t rules_digest;
    bool built_in, daily;
    Setup setup;
    Driver driver;
    int speed; // the slowest used, in percent
} RecordingHeader;

typedef struct {
    Outcome outcome; // OUTCOME_RUNNING until the game has ended
    int wave;
    int64_t score, ticks;
    TimeText at; // of a run that is kept, or empty
    uint64_t hash;
} Ending;

typedef struct {
    Buttons buttons;
    uint16_t check; // of the game after the tick
} RecordedTick;

ARRAY_TYPE(RecordedTicks, recorded_ticks, RecordedTick)
ARRAY_TYPE(Checkpoints, checkpoints, WaveStart)

// All zeros is safe to pass to recording_fini.
typedef struct {
    RecordingHeader header;
    Rules *rules;
    char *rules_text;
    RecordedTicks ticks;
    Checkpoints checkpoints; // one for each wave, and so never empty
    Ending ending;
    Error damage; // why reading stopped short of the file's end, or empty
} Recording;

// Of a game at tick 0, whose rules are already in recording->rules. It fills in what the header
// can take from the game.
bool recording_begin(Recording *recording, RecordingHeader header, const Game *game, Error *error);
void recording_fini(Recording *recording);

// Call it after each tick. Past the limit of ticks it fails, and notes only the ending.
bool recording_add_tick(Recording *recording, const Game *game, Buttons buttons, Error *error);
// Forgets all that came after the game's present tick, so that play can go on from there.
bool recording_cut(Recording *recording, const Game *game, Error *error);

int64_t recording_length(const Recording *recording);
bool recording_has_ended(const Recording *recording);
bool recording_is_damaged(const Recording *recording);
// The start of the wave that is being played once `tick` ticks have run.
const WaveStart *recording_checkpoint(const Recording *recording, int64_t tick);

// Twelve bits of the hash, which is what the size of a file allows for every tick.
uint16_t tick_check(const Game *game);
// White space does not count.
uint64_t rules_text_digest(const char *text);

#endif
