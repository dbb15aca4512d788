// This terminal's part in a live game, as a player or a watcher.
#ifndef KIRIMAI_UI_TOGETHER_CONNECTION_H
#define KIRIMAI_UI_TOGETHER_CONNECTION_H

#include "ui/fight.h"
#include "ui/screens/screens.h"

// A Fight whose Client fills its Match. It must not move.
typedef struct {
    Fight fight;
    SharedPlan plan;
    Match match;
    bool is_saving, keeps_run;
    bool is_behind;     // the last turn ended with ticks left to run
    bool is_closed;     // the client has said farewell
    int64_t arrival;    // how many ticks the game had run when it came
    int64_t late_ticks; // how many there were to catch up with, until that is done

    Buttons taps_sent; // since the last tick
    bool is_away;      // as the clock was last told
    Words message;     // for the bottom line
} Connection;

// Before the loop sleeps: tells the clock what the player does, and the loop when to wake.
void connection_prepare(Fight *fight);
// Runs the ticks that have come.
void connection_pump(Fight *fight);
// Saves the run, and closes the client and the match.
void connection_end(Connection *connection);

const LobbyState *connection_lobby(const Connection *connection);
bool connection_has_seat(const Connection *connection);
// Until it begins without this player, or 0 if it is not waiting for them.
int connection_seconds_to_rematch(const Connection *connection);

#endif
