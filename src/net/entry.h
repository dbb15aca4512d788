// The ways into a live game: opening one, going on with a run, joining and watching.
#ifndef KIRIMAI_NET_ENTRY_H
#define KIRIMAI_NET_ENTRY_H

#include "net/client.h"

// The game that has the plan's code. With no code, a player gets the game that keeps their seat, or
// else the one that has waited longest, and a watcher the one that most are watching.
bool choose_game(LobbyState *game, const ClientPlan *plan, bool is_player, Error *error);

// Each of these four waits for the host's answer, and returns NULL with the reason, which is fit to
// print. The first event is CLIENT_NEW_GAME: a game that waits is shown at its present tick.
//
// Opens a game and takes a seat. The match's recording has been begun. The clock goes on with a
// copy of the match, so the caller closes it.
Client *client_open(const ClientPlan *plan, Match *match, Error *error);
// The same for an unfinished run, whose seats are kept for its players. If the run is live, the
// client joins it, unless that game has gone another way than this copy: then `is_apart` is set.
Client *client_resume(const ClientPlan *plan, Match *copy, bool *is_apart, Error *error);
// `copy` is the player's own of that game's run, or NULL. If the game waits at an earlier point of
// it, all go on from the copy.
Client *client_join(const ClientPlan *plan, const LobbyState *game, Match *copy, Error *error);
Client *client_watch(const ClientPlan *plan, const LobbyState *game, Error *error);

// The lobby state of a game that is opened from the recording, apart from its code.
LobbyState lobby_for_opening(const Recording *recording, const ClientPlan *opener);

#endif
