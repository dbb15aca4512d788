// This terminal's part in a live game, as a player or a watcher. The session keeps it going under
// whichever screen is open, so that no menu stops anybody.
#ifndef KIRIMAI_UI_TOGETHER_PARTY_H
#define KIRIMAI_UI_TOGETHER_PARTY_H

#include "net/client.h"
#include "ui/screens/screens.h"

// A Client, the Match that it fills, and the player's controls. It must not move.
struct Party {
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

// The party owns the client, and is the session's until party_end.
void party_begin(Party *party, Session *session, Client *client, const SharedPlan *plan);
void party_end(Party *party);

// Before the loop sleeps: tells the clock whether the player is there, and the loop when to wake.
void party_prepare(Party *party);
// Runs the ticks that have come.
void party_pump(Party *party);

// A key of the fight goes to the clock at once, without waiting for the next tick.
void party_take_key(Party *party, Key key);
// In a stepped game, sends the buttons of one tick.
void party_step(Party *party);

// Whether another person is at the keys, so that the game goes on without this one.
bool party_has_company(const Party *party);
bool party_has_seat(const Party *party);
// Names the seats, counts the watchers, and has the bottom line tell who is away.
void party_label(Party *party, Look *look);

#endif
