// Lists the live games that this user may come to, by asking each one's host.
#ifndef KIRIMAI_NET_DISCOVERY_H
#define KIRIMAI_NET_DISCOVERY_H

#include "net/address.h"
#include "timing/clock.h"

// Live games, with the oldest first.
ARRAY_TYPE(LobbyStates, lobby_states, LobbyState)

// Waits for the answers, for half a second at the most. It removes the sockets of dead games. The
// caller calls lobby_states_fini.
LobbyStates discover_games(void);

// A list that is kept up without ever waiting. All zeros is an empty one.
typedef struct {
    LobbyStates games;
    bool skips_lone_games; // which makes it cheap enough to keep up during play
    Error refusal;         // why a game is missing from the list, such as its release, or empty
    struct Questions *pending;
} Discovery;

// Takes in the answers to the last call's questions, and asks again. Call it about once a second.
void discovery_refresh(Discovery *discovery);
// Asks and waits, as discover_games does.
void discovery_complete(Discovery *discovery);
void discovery_fini(Discovery *discovery);

// Asks one host, and waits until the deadline. `history` is the digest of so many of its ticks.
bool discovery_ask(const Address *address, int64_t ticks, Micros deadline, LobbyState *game,
                   uint64_t *history, Error *error);
// Whether a game that another release hosts is playing that run.
bool discovery_finds_in_other_release(uint64_t run);

#endif
