// Lists the live games that this user may come to, by asking each one's host.
#ifndef KIRIMAI_NET_DISCOVERY_H
#define KIRIMAI_NET_DISCOVERY_H

#include "net/address.h"
#include "timing/clock.h"

// Live games, with the oldest first.
ARRAY_TYPE(LobbyStates, lobby_states, LobbyState)

// A game that this release can neither join nor watch.
typedef struct {
    Address address;
    int protocol;
    char release[NAME_SIZE];
} ForeignGame;

ARRAY_TYPE(ForeignGames, foreign_games, ForeignGame)

// A list that is kept up without ever waiting. All zeros is an empty one.
typedef struct {
    LobbyStates games;
    ForeignGames foreign;
    const char *player;    // for whom the games are listed, see lobby_admits; or NULL
    bool finds_unlisted;   // which are then not for showing
    bool skips_lone_games; // which makes it cheap enough to keep up during play
    Error refusal;         // why a game is missing from the list, such as its release, or empty
    struct Questions *pending;
} Discovery;

// Takes in the answers to the last call's questions, and asks again. Call it about once a second.
void discovery_refresh(Discovery *discovery);
// Asks, and waits for half a second at the most. Asking removes the sockets of dead games.
void discovery_complete(Discovery *discovery);
void discovery_fini(Discovery *discovery);

// Asks one host, and waits until the deadline. `history` is the digest of so many of its ticks.
bool discovery_ask(const Address *address, int64_t ticks, Micros deadline, LobbyState *game,
                   uint64_t *history, Error *error);
// Asks its host, and waits. The lobby state says nothing of who is in the seats.
bool discovery_ask_foreign(const ForeignGame *foreign, LobbyState *game);
// Whether a game that another release hosts is playing that run.
bool discovery_finds_in_other_release(uint64_t run);

#endif
