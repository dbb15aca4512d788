// What the screens of shared games have in common.
#ifndef KIRIMAI_UI_TOGETHER_TOGETHER_H
#define KIRIMAI_UI_TOGETHER_TOGETHER_H

#include "ui/dialog.h"
#include "ui/together/connection.h"
#include "ui/wording.h"

// Plays or watches until the player has had enough or the game has gone, and closes the client.
Next screen_shared(Session *session, Client *client, const SharedPlan *plan);

// The boxes that are drawn over a shared game. Each points into `words`.
// Before it starts.
Menu waiting_room_menu(const Connection *connection, Words *words);
// Once it is over.
Menu rematch_menu(const Connection *connection, const Menu *ending, Words *words);
// While a player has stopped it for all.
Menu paused_menu(const Connection *connection, Words *words);
// What the bottom line should say in place of the keys, or nothing.
Words connection_message(const Connection *connection);

#endif
