// A player's or a watcher's end of a live game. It is made for a poll loop, and never blocks once
// it is open:
//
//     wait until client_fd is readable or client_deadline has come, then
//     client_pump(client);
//     while ((event = client_next(client)) != CLIENT_IDLE) ...
//
// Every screen must go on doing so, menus too. The client finds a new clock, or starts one, when
// the old one dies, and the caller notices no more than a short wait.
#ifndef KIRIMAI_NET_CLIENT_H
#define KIRIMAI_NET_CLIENT_H

#include "bots/bot.h"
#include "net/host/clock_process.h"
#include "net/stream.h"

// One connection to a shared game, with the copy of the game that it simulates.
typedef struct Client Client;

// Who comes to a game.
typedef struct {
    const char *name;   // Player.name
    const char *code;   // as the player gave it, or NULL; only with it is a bot's seat had
    const char *weapon; // by name, or NULL for the default
    const char *rival;  // the only player who may take the second seat of a new game, or NULL
    BotKind bot;        // unless BOT_NONE, the clock plays the seat with this bot
    bool is_stepped;    // ticks come from client_step, and not from time
    bool is_public;     // of a game that is opened: any user of the host may come
    bool is_private;    // likewise: only those who have the code may
    bool refuses_watchers;
    Inheritance inheritance; // of any clock that this client starts
} ClientPlan;

// Waits for the host's answer, and returns NULL with the reason. See entry.h for the ways to an
// address.
Client *client_connect(const Address *address, const ClientPlan *plan, bool is_player,
                       Micros patience, Error *error);
// NULL is allowed. The seat is kept for the player; see SEAT_KEPT_TICKS.
void client_close(Client *client);

// It may change with each client_pump, and is -1 while there is no connection.
int client_fd(const Client *client);
// Or NEVER.
Micros client_deadline(const Client *client);
void client_pump(Client *client);
ClientEvent client_next(Client *client);

// Answers CLIENT_NEW_GAME, which comes on arrival, at a new run's start, for a rematch, and if a
// new clock knows less than this client did (the header's id is then unchanged). The match is all
// zeros or closed. It gets the whole run up to its last checkpoint, and stands there; the ticks
// since then follow as events. It stays the caller's, who runs no tick in it and keeps it open
// until the next CLIENT_NEW_GAME or client_close.
bool client_load(Client *client, Match *match, Error *error);
// Ticks that have arrived and not yet run. There may be thousands after client_load.
int64_t client_backlog(const Client *client);

const LobbyState *client_lobby(const Client *client);
// From 0, or -1 for a watcher.
int client_seat(const Client *client);
// After CLIENT_CLOSED: a sentence, and whether it tells of a failure and not of an ordinary end.
const Error *client_farewell(const Client *client);
bool client_has_failed(const Client *client);

// The rest do nothing for a watcher.
//
// Call it at each key and after each tick; only changes are sent. `held` lasts until the next call,
// and `taps` for one tick. A button that was held between two ticks counts as a tap.
void client_press(Client *client, Buttons held, Buttons taps);
// In a stepped game, the buttons of the seat's next tick. Any number may be typed ahead.
void client_step(Client *client, Buttons buttons);
void client_set_away(Client *client, bool is_away);
// While any seat refuses, nobody watches.
void client_refuse_watchers(Client *client, bool refuses);
// Stops or restarts a co-op game for everyone. A duel ignores it.
void client_pause(Client *client, bool is_paused);
// For the next start or rematch, by its place among the rules' weapons.
void client_choose_weapon(Client *client, int weapon);
// Gives the empty seats to bots, and starts.
void client_start(Client *client);
// Once the game is over. It begins when all have asked, or after a wait without the others.
void client_rematch(Client *client);
// Gives the game up, so that the others need not wait out the grace period. The client may stay to
// see the end, and for a rematch.
void client_resign(Client *client);
// The same for one who is about to close the client, and whose seat is then free for anyone.
void client_quit(Client *client);
// Puts that player out of that seat for good, if lobby_may_remove allows it.
void client_remove(Client *client, int seat, const char *name);

#endif
