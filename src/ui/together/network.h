// What a player who is in no shared game knows of the others on the host.
#ifndef KIRIMAI_UI_TOGETHER_NETWORK_H
#define KIRIMAI_UI_TOGETHER_NETWORK_H

#include "net/discovery.h"
#include "net/presence.h"

// The live games, and the people. All zeros knows of none.
typedef struct {
    Discovery discovery;
    Roster roster;
    People others;        // one for each name, in the order of their names
    Micros refresh_at;    // when it is next refreshed
    int64_t announced_at; // when the last game that the player was told of was opened
} Network;

// Keeps the list of live games up, about once a second, and returns whether it has just done so.
bool network_discover(Network *network, bool with_lone_games);
// The same with lone games, and it also lists who else is here.
bool network_survey(Network *network, const Player *player);
void network_fini(Network *network);
// The game that has waited longest for a player, or else one that keeps a seat for this one.
const LobbyState *network_invitation(const Network *network, const Player *player);
// A waiting game that has not been given before and is no challenge's, or NULL.
const LobbyState *network_news(Network *network);

// Whether the player has a seat in that game, or could take one.
bool game_has_room_for(const LobbyState *game, const Player *player);

#endif
