// What everyone knows of a live game beside its recording: who sits where, and why it stands still.
#ifndef KIRIMAI_NET_LOBBY_STATE_H
#define KIRIMAI_NET_LOBBY_STATE_H

#include "store/recording/recording.h"

enum { CODE_MAX_BYTES = 16, MAX_REMOVED = 16 };

// The short name by which people find a game. Letter case does not count.
typedef struct {
    char text[CODE_MAX_BYTES + 1];
} GameCode;

// How far a live game has come.
typedef enum { GAME_WAITING, GAME_PLAYING, GAME_OVER } GameState;

// Who has a seat.
typedef enum {
    SEAT_EMPTY,   // only while the game waits; if it has a name, it is for that player alone
    SEAT_BOT,     // nobody came, so a bot plays
    SEAT_PRESENT, // its player is connected, and steers
    SEAT_AWAY,    // its player is connected, but in a menu, unfocused, stalled or stopped
    SEAT_GONE,    // its player is not connected, and it is kept for them for a while
    SEAT_FREED,   // its player has left, or was removed; if it has their name, they may come back
} SeatState;

// In place of a user: the seat is kept for whoever comes with its name.
#define ANY_USER UINT32_MAX

// A player is a Unix user together with a name. All zeros is nobody.
typedef struct {
    uint32_t user;
    char name[PLAYER_NAME_MAX_BYTES + 1];
} PlayerId;

// One seat of a live game.
typedef struct {
    SeatState state;
    char name[PLAYER_NAME_MAX_BYTES + 1]; // empty unless the seat is kept for a player
    uint32_t user;
    int weapon;       // its place among the rules' weapons
    bool bot_steers;  // the seat is a bot's, its player is away, or its player asked for one
    int seconds_left; // until a bot takes over, a duel is forfeited, or a rematch goes on without
    bool wants_rematch, refuses_watchers;
} LobbySeat;

// A live game, as its host last described it.
typedef struct {
    GameCode code;
    char rules[NAME_SIZE];
    uint64_t run; // the id in the recording's header
    GameState state;
    int64_t opened_at; // when it was opened, in microseconds of the monotonic clock
    bool is_lone;      // one player's own process hosts it, and it can only be watched
    bool is_public, is_stepped, is_duel, has_stages;
    bool is_private; // it was opened for those who have the code
    int paused_by;   // the seat that paused a co-op game, from 1, or 0
    int watchers;
    int wave;      // exact in a listing; a client has its own Game to ask
    int64_t ticks; // likewise
    int seat_count;
    LobbySeat seats[MAX_SEATS];
    PlayerId opener;
    PlayerId removed[MAX_REMOVED]; // by the opener, the latest first
} LobbyState;

static inline bool seat_has_player(const LobbySeat *seat) {
    return seat->state >= SEAT_PRESENT && seat->state != SEAT_FREED;
}

// It waits for someone who has been challenged.
static inline bool seat_is_reserved(const LobbySeat *seat) {
    return seat->state == SEAT_EMPTY && seat->name[0];
}

static inline bool seat_is_connected(const LobbySeat *seat) {
    return seat->state == SEAT_PRESENT || seat->state == SEAT_AWAY;
}

// Checks what a user typed.
bool game_code_parse(GameCode *code, const char *text, Error *error);
GameCode game_code_from(uint64_t seed);
int lobby_count(const LobbyState *lobby, SeatState state);
int lobby_count_connected(const LobbyState *lobby);
// The seat that is kept for that player, from 0, or -1.
int lobby_seat_of(const LobbyState *lobby, uint32_t user, const char *name);
// The seat that a newcomer would get, or -1. A bot gives up its seat to one who has the code.
// No seat changes hands during a duel.
int lobby_free_seat(const LobbyState *lobby, bool has_code);
// Whether only its own players, and those who have the code, may come. So it is in a private game,
// and in any that waits for the answer to a challenge.
bool lobby_needs_code(const LobbyState *lobby);
bool lobby_has_removed(const LobbyState *lobby, uint32_t user, const char *name);
// Whether that player may join or watch. A game is listed for those whom it admits with no code.
bool lobby_admits(const LobbyState *lobby, uint32_t user, const char *name, bool has_code,
                  Error *error);
// Whether the player in one seat may remove the one in another just now.
bool lobby_may_remove(const LobbyState *lobby, int remover, int seat);
// Whether a rematch waits for that seat's player.
bool seat_is_missed(const LobbySeat *seat);
// Whether a person is at the keys of another seat, so that the game goes on without this one.
bool lobby_has_company(const LobbyState *lobby, int seat);
bool lobby_refuses_watchers(const LobbyState *lobby);
// Whether that Unix user has a seat, and so may start the next clock.
bool lobby_has_user(const LobbyState *lobby, uint32_t user);

#endif
