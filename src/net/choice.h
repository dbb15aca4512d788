// Which game a player means, and how one that is being opened is described.
#ifndef KIRIMAI_NET_CHOICE_H
#define KIRIMAI_NET_CHOICE_H

#include "net/roster.h"

// These three ask the live games, and fail if none will do.
//
// The one that keeps a seat for the player, or else the one that has waited longest.
bool choose_game_to_join(GameCode *code, const char *name, Error *error);
// The one that most are watching. A game that is being played wins a tie.
bool choose_game_to_watch(GameCode *code, Error *error);
// The one that is going on with that run.
bool choose_game_of_run(GameCode *code, uint64_t run);

// The roster of a game that this user opens from the recording, apart from its code.
Roster roster_for_opening(const Recording *recording, const char *opener, bool is_public);

#endif
