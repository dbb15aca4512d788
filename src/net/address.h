// Where live games are. Each is one socket, named by the game's code, epoch and machine: in a
// folder that only the account may enter, or directly in /tmp for a public game.
#ifndef KIRIMAI_NET_ADDRESS_H
#define KIRIMAI_NET_ADDRESS_H

#include "net/lobby_state.h"
#include "store/host/landlock.h"

#define GAMES_DIR "games"

// A shared game's epoch counts its clocks. A lone game has no clock.
enum { EPOCH_LONE = 0, EPOCH_FIRST = 1, EPOCH_MOST = 1000000 };

// The name of one socket.
typedef struct {
    GameCode code;
    int epoch;
    bool is_public;
    uint32_t host;  // see this_host; 0 in a name that has none
    uint32_t owner; // the user who made it
} Address;

// The account's own come first, and within each kind the lower epochs.
ARRAY_TYPE(Addresses, addresses, Address)

// Those with that code, or all for NULL. Some may be dead. The caller calls addresses_fini.
Addresses address_list(const GameCode *code);

// These three return a socket, or -1.
//
// For a new game. It makes up a code that no live game has, if the address has none.
int address_claim(Address *address, Error *error);
// It fills in the host and the owner, and fails with EEXIST if the address is taken.
int address_listen(Address *address, Error *error);
// It checks that the owner is the one who listens. If nobody does, it removes the socket and fails
// with ECONNREFUSED.
int address_connect(const Address *address);

// If it is not, its socket is removed.
bool address_is_live(const Address *address);
// The first live socket with that code, in the order of Addresses.
bool address_find(const GameCode *code, Address *address);
// It leaves another machine's socket, which refuses connections from here even while it is live.
void address_remove(const Address *address);
// The inode of the socket that has the name now, or 0.
uint64_t address_inode(const Address *address);
// The live socket of the same game with the highest epoch above this one's, which a seated user
// must have made. It returns false if there is none.
bool address_find_successor(const Address *address, const LobbyState *lobby, Address *successor);

// For a process that is about to confine itself. The ruleset lets it list public games, and a
// broker does all else with their sockets from now on.
bool address_start_broker(Ruleset *ruleset, Error *error);

#endif
