// A game as a file holds it: all that is needed to play it again, and to tell whether it came out
// the same. An unfinished run is a recording that has not ended. See kirimai-recording(5).
#ifndef KIRIMAI_STORE_RECORDING_RECORDING_H
#define KIRIMAI_STORE_RECORDING_RECORDING_H

#include "base/bytes.h"
#include "game/game.h"
#include "input/buttons.h"
#include "store/fs/player.h"
#include "store/text/fields.h"

enum {
    RECORDING_FORMAT = 3, // the one that is written; all up to it are read
    RECORDING_MAX_BYTES = 8 << 20,
    STORED_RULES_MAX_BYTES = 6 << 20, // With `base` and `like` worked out, rules can be long.
    RECORDING_MAX_TICKS = 6 * 60 * 60 * TICKS_PER_SECOND,
    RECORDING_MAX_SEAT_CHANGES = 10000,
};

// What steers a hero: a person at the keys, a bot, a script, or a test that steps the game.
typedef enum { DRIVER_KEYS, DRIVER_BOT, DRIVER_SCRIPT, DRIVER_STEP } Driver;

// Who sits in a seat.
typedef struct {
    char player[PLAYER_NAME_MAX_BYTES + 1]; // may be empty
    Driver driver;
} SeatHolder;

// A seat that has a new holder once `ticks` ticks have run.
typedef struct {
    int64_t ticks;
    int seat;
    SeatHolder holder;
} SeatChange;

// Who played what. It decides a game's place in the scores.
typedef struct {
    char program[NAME_SIZE];                // the version that began it
    uint64_t id;                            // of a run that is kept, or 0
    char player[PLAYER_NAME_MAX_BYTES + 1]; // whose file this is
    char rules[NAME_SIZE];
    uint64_t rules_digest;   // names the score table of edited rules
    uint64_t rules_checksum; // of the rules as the file holds them
    bool built_in, daily;
    int tuning; // how often those built-in rules had been retuned
    // The names of the layers that are in the rules, with commas. Only people read these.
    char difficulty[NAME_SIZE], assists[2 * NAME_SIZE], mods[4 * NAME_SIZE];
    Setup setup;
    char weapons[MAX_SEATS * (NAME_SIZE + 1)]; // by seat, with commas; empty in rules with none
    Driver driver;
    int speed;        // the slowest used, in percent
    int first_format; // of a game that began in an older format, or 0
    bool is_public;   // a shared game that was opened with --public
    bool is_private;  // a shared game that is only for those who have its code
} RecordingHeader;

// How a game ended.
typedef struct {
    Outcome outcome; // OUTCOME_RUNNING until the game has ended
    int wave;
    int winner;    // of a duel: a seat counted from 1, or 0
    int64_t score; // of all seats together
    int64_t ticks;
    TimeText at; // of a run that is kept, or empty
    uint64_t hash;
} Ending;

// What went into one tick, and a check on what came of it.
typedef struct {
    TickInput input;
    uint16_t check; // of the game after the tick
} RecordedTick;

// Every tick of a recording.
ARRAY_TYPE(RecordedTicks, recorded_ticks, RecordedTick)
// The start of each wave of a recording.
ARRAY_TYPE(Checkpoints, checkpoints, WaveStart)
// Each change of a seat's holder, in order.
ARRAY_TYPE(SeatChanges, seat_changes, SeatChange)

// A game's rules, start and input. All zeros is safe to pass to recording_fini.
typedef struct {
    RecordingHeader header;
    Rules *rules;
    char *rules_text;
    Bytes unknown_fields; // the header's lines that a later release added, to be written again
    RecordedTicks ticks;
    Checkpoints checkpoints; // one for each wave, and so never empty
    SeatChanges seats;
    Ending ending;
    Error damage; // why reading stopped short of the file's end, or empty
} Recording;

// Of a game at tick 0, whose rules are already in recording->rules. It fills in what the header
// can take from the game. A header with assists brings the digest of the rules without them.
bool recording_begin(Recording *recording, RecordingHeader header, const Game *game, Error *error);
void recording_fini(Recording *recording);

// The rules as a recording holds them, for the caller to free. NULL if they could not be read back.
char *stored_rules_make(const Rules *rules, Error *error);
// What tells edited rules apart in the scores of games with that Setup.
bool rules_digest(uint64_t *digest, const Rules *rules, const Setup *setup, Error *error);
// The hash of any text, in which white space does not count.
uint64_t stored_rules_checksum(const char *text);

// It was started at a chosen wave, or with upgrades.
bool header_starts_late(const RecordingHeader *header);
// An id for a run, which is never 0.
uint64_t recording_fresh_id(void);

// Gives a seat of a shared game to that holder, from the next tick on.
bool recording_seat(Recording *recording, int seat, SeatHolder holder, Error *error);
// Call it after each tick. Past the limit of ticks it fails, and notes only the ending.
bool recording_add_input(Recording *recording, const Game *game, TickInput input, Error *error);
// Forgets all that came after the game's present tick, so that play can go on from there.
bool recording_cut(Recording *recording, const Game *game, Error *error);

int64_t recording_length(const Recording *recording);
// Its rules and its first checkpoint are there.
bool recording_has_begun(const Recording *recording);
bool recording_is_shared(const Recording *recording);
bool recording_has_ended(const Recording *recording);
bool recording_is_damaged(const Recording *recording);
// The start of the wave that is being played once `tick` ticks have run.
const WaveStart *recording_checkpoint(const Recording *recording, int64_t tick);
// Who holds the seat once `tick` ticks have run. A seat that was never given is the header's.
SeatHolder recording_holder(const Recording *recording, int seat, int64_t tick);

// The ending of a game that is over, without its time.
Ending ending_of(const Game *game);
// Twelve bits of the hash, which is what the size of a file allows for every tick.
uint16_t tick_check(const Game *game);

#endif
