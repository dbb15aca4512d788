// This terminal's part in a live game, as a player or a watcher. The session keeps it going under
// whichever screen is open, so that no menu stops anybody.
#ifndef KIRIMAI_UI_TOGETHER_CONNECTION_H
#define KIRIMAI_UI_TOGETHER_CONNECTION_H

#include "net/client.h"
#include "ui/screens/screens.h"

// A Client, the Match that it fills, and the player's controls. It must not move.
struct Connection {
    Session *session;
    Client *client;
    SharedPlan plan;
    Match match;
    bool has_match, is_saving, keeps_run;
    int64_t arrival;    // how many ticks the game had run when it came
    bool is_behind;     // the last turn ended with ticks left to run
    bool is_closed;     // the client has said farewell
    int64_t late_ticks; // how many there were to catch up with, until that is done
    Micros ended_at;    // of the game, or NEVER

    Controls controls;
    Buttons taps_sent; // since the last tick
    bool is_in_menu, is_distracted;
    bool has_resigned; // from this duel, whose end the player stays to see
    Words message;     // for the bottom line
    bool is_away;      // as the clock was last told
};

// The connection owns the client, and is the session's until connection_end.
void connection_begin(Connection *connection, Session *session, Client *client,
                      const SharedPlan *plan);
void connection_end(Connection *connection);

// Before the loop sleeps: tells the clock whether the player is there, and the loop when to wake.
void connection_prepare(Connection *connection);
// Runs the ticks that have come.
void connection_pump(Connection *connection);

// A key of the fight goes to the clock at once, without waiting for the next tick.
void connection_take_key(Connection *connection, Key key);
// In a stepped game, sends the buttons of one tick.
void connection_step(Connection *connection);

// Whether another person is at the keys, so that the game goes on without this one.
bool connection_has_company(const Connection *connection);
bool connection_has_seat(const Connection *connection);
// Names the seats, counts the watchers, and has the bottom line tell who is away.
void connection_label(Connection *connection, Look *look);

#endif
