// What the screens of shared games have in common.
#ifndef KIRIMAI_UI_TOGETHER_TOGETHER_H
#define KIRIMAI_UI_TOGETHER_TOGETHER_H

#include "ui/together/connection.h"

// Plays or watches until the player has had enough or the game has gone, and closes the client.
Next screen_shared(Session *session, Client *client, const SharedPlan *plan);

// The boxes that are drawn over a shared game. Each points into `words`.
// Before it starts.
Menu waiting_room_menu(const Connection *connection, Words *words);
// Once it is over.
void offer_rematch(const Fight *fight, Menu *menu, Words *words);
// While a player has stopped it for all.
Menu paused_menu(const Connection *connection, Words *words);

// Names the seats, counts the watchers, and has the bottom line tell who is away.
void label_shared_game(Fight *fight, Look *look);

#endif
