// What a shared game's clock runs: it gives out the seats, decides when each tick runs and with
// which Buttons, and adds it to the recording. It never waits for a player. It knows no socket, and
// is told the time.
#ifndef KIRIMAI_NET_HOST_GAME_SERVER_H
#define KIRIMAI_NET_HOST_GAME_SERVER_H

#include "match/match.h"
#include "net/protocol.h"
#include "timing/ticker.h"

// How long a seat may be away: until a bot stands in, or until a duel is forfeited.
enum { STAND_IN_TICKS = 3 * TICKS_PER_SECOND, FORFEIT_TICKS = 10 * TICKS_PER_SECOND };
// How long a game goes on, at least, before the seat of a player who is not connected is free. A
// closed terminal cannot be told from a link that has dropped.
enum { SEAT_KEPT_TICKS = 120 * TICKS_PER_SECOND };

// How long a rematch waits for those who have not asked for it, and at most if all those have quit.
#define REMATCH_WAIT (20 * SECOND)
#define REMATCH_NOTICE (5 * SECOND)

// Someone who asks for a seat.
typedef struct {
    uint32_t user;
    char name[PLAYER_NAME_MAX_BYTES + 1];
    char weapon[NAME_SIZE]; // or empty
    BotKind bot;
    bool is_stepped, has_code;
    Micros since; // when their client was opened
} Applicant;

// What the server knows of a seat, beyond the lobby state.
typedef struct {
    Micros since, heard_at;
    bool is_awaited; // it was connected to the clock before this one, and has yet to come over
    bool says_away, has_resigned, has_quit, has_step;
    Buttons held, taps;
    int away_ticks, gone_ticks;
    BotKind chosen_bot;
} ServerSeat;

// The match is the caller's, but only the server changes it.
typedef struct {
    LobbyState lobby;
    ServerSeat seats[MAX_SEATS];
    Match *match;
    Ticker ticker;
    bool is_running;
    bool may_be_behind; // it has taken over, and run no tick yet
    Micros awaits_until;
    Micros rematch_at; // NEVER until someone asks for one
    Error failure;     // why the game cannot go on, or empty
} GameServer;

// The match stands at its recording's end. Until `awaits_until`, nothing moves without the players
// whom the lobby state has as connected.
void game_server_open(GameServer *server, const LobbyState *lobby, Match *match,
                      Micros awaits_until);

// Returns their own seat, even if an older connection has it, or a free one, or -1 with the reason.
int game_server_seat(GameServer *server, const Applicant *applicant, Micros now, Error *error);
// The seat's connection has gone.
void game_server_unseat(GameServer *server, int seat);
// False if the message is not one that a seat may send. After this and after an advance, a seat
// that was connected may be so no longer, and its connection is to be told and closed.
bool game_server_hear(GameServer *server, int seat, const Message *message, Micros now);

// Runs at most one tick. Call it after each of the above, and at the deadline.
void game_server_advance(GameServer *server, Micros now);
Micros game_server_deadline(const GameServer *server);
// Nobody is seated, and nobody is awaited.
bool game_server_is_deserted(const GameServer *server);

#endif
