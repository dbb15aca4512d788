// The lines that pass between a game's host and its clients. See docs/protocol.md.
#ifndef KIRIMAI_NET_PROTOCOL_H
#define KIRIMAI_NET_PROTOCOL_H

#include "base/bytes.h"
#include "net/lobby_state.h"
#include "store/recording/writer.h"
#include "timing/clock.h"

// Any release may change what a tick does, so the release is the simulation's version.
extern const char simulation_version[];
enum { PROTOCOL_VERSION = 2 };

// Each end of a shared game sends something this often, and gives the other up after the silence.
#define HEARTBEAT (250 * MILLISECOND)
#define SILENCE SECOND

// What a message says. Its numbers and text are listed beside it.
typedef enum {
    VERB_KIRIMAI, // the greeting, both ways: protocol, simulation. Its form never changes.
    VERB_BEAT,    // the heartbeat, both ways

    // From a client that has yet to be welcomed
    VERB_NAME,   // name
    VERB_CODE,   // code
    VERB_WEAPON, // name
    VERB_PLAY,   // BotKind, is stepped, when the client was opened, the game's opened_at or 0
    VERB_WATCH,
    VERB_LIST,    // Its form never changes, nor does that of its answer's @game.
    VERB_COMPARE, // ticks; the answer is a VERB_HISTORY, and then as for VERB_LIST

    // From a seat
    VERB_PRESS,     // held, taps
    VERB_STEP,      // the tick from 1, Buttons
    VERB_AHEAD,     // the last tick that the old clock sent, and its TickInput as one number
    VERB_AWAY,      // whether
    VERB_UNWATCHED, // whether
    VERB_PAUSE,     // whether
    VERB_CHOOSE,    // weapon
    VERB_START,
    VERB_REMATCH,
    VERB_RESIGN,
    VERB_QUIT,
    VERB_REMOVE, // the seat from 0, its name

    // From the host
    VERB_WELCOME, // the seat from 1 or 0, the host's process id
    VERB_BEGIN,   // a recording starts over
    VERB_LIVE,    // all of it so far has been sent
    VERB_HISTORY, // see copy_digest
    VERB_SEAT,    // see lobby_write
    VERB_OPENER,  // user, name
    VERB_REMOVED, // the place in the list, user, name
    VERB_GAME,
    VERB_PRIVATE, // follows the greeting to another release, in place of being listed by it
    VERB_BYE,     // is a failure, why
} Verb;

enum { MESSAGE_MAX_NUMBERS = 12, COMMAND_MAX_BYTES = 200 };

// One line: "@", a verb, its numbers, and for some verbs text. Other lines are the recording's.
typedef struct {
    Verb verb;
    uint64_t numbers[MESSAGE_MAX_NUMBERS];
    const char *text;
} Message;

void message_write(Bytes *out, Message message);
// Each number is within its verb's bounds. It cuts `line` up, and the text points into it.
bool message_read(Message *message, char *line, Error *error);

void greeting_write(Bytes *out);
// An error names both ends' versions.
bool greeting_check(const Message *message, Error *error);

// A message for each seat, the opener and each who was removed, and then one for the game.
void lobby_write(Bytes *out, const LobbyState *lobby);
bool message_is_of_lobby(const Message *message);
// Takes any of those. The lobby state is whole after the game's.
bool lobby_read(LobbyState *lobby, const Message *message, Error *error);

// A TickInput as one number of a message, with a byte for each seat.
uint64_t input_pack(TickInput input);
TickInput input_unpack(uint64_t packed);

// Bytes that have come, and wait to be taken as lines. All zeros is empty.
typedef struct {
    Bytes bytes;
    size_t taken;
} Inbox;

void inbox_add(Inbox *inbox, const char *bytes, size_t size);
// The next whole line, which the caller may change until the next inbox_add, or NULL.
char *inbox_take(Inbox *inbox);
size_t inbox_size(const Inbox *inbox);
// Whether the next line begins so.
bool inbox_starts_with(const Inbox *inbox, const char *prefix);
void inbox_fini(Inbox *inbox);

#endif
