// What a player who is in no shared game has to do with others on the host: knowing of their games,
// and being watched. None of it wakes a game that is paused and unwatched.
#ifndef KIRIMAI_UI_TOGETHER_NETWORK_H
#define KIRIMAI_UI_TOGETHER_NETWORK_H

#include "net/broadcast.h"
#include "net/discovery.h"
#include "ui/loop.h"

// The live games, and the watchers of a lone one. All zeros knows of none.
typedef struct {
    Discovery discovery;
    Micros refresh_at;    // when it is next refreshed
    int64_t announced_at; // when the last game that the player was told of was opened
    Broadcast *broadcast; // or NULL
} Network;

void network_fini(Network *network);
// Tells the loop when to wake for the watchers.
void network_prepare(const Network *network, Loop *loop);
// Keeps the list of live games up, about once a second, and returns whether it has just done so.
bool network_discover(Network *network, bool with_lone_games);
// The game that has waited longest for a player, or else one that keeps a seat for this one.
const LobbyState *network_invitation(const Network *network, const Player *player);
// A waiting game that has not been given before, or NULL.
const LobbyState *network_news(Network *network);

// Whether the player has a seat in that game, or could take one.
bool game_has_room_for(const LobbyState *game, const Player *player);

#endif
